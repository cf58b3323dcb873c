//! The product from outside: the real binary, through the stand-in or a pipe, and the library.
//! One test binary, since each one more is another slow link.

#![cfg(unix)]

#[path = "../standin/mod.rs"]
mod standin;

mod access;
mod architecture;
mod backups;
mod channel;
mod cheating;
mod clocks;
mod crash;
mod daily;
mod data;
mod deployed;
mod faults;
mod friends;
mod gallery;
mod gateway;
mod groups;
mod health;
mod help;
mod holds;
mod hosting;
mod languages;
mod machine;
mod manual;
mod names;
mod painting;
mod playing;
mod private;
mod proof;
mod puzzles;
mod registration;
mod released;
mod reviews;
mod setup;
mod slow;
mod solo;
mod solvers;
mod source;
mod strictness;
mod tables;
mod terminal;
mod tls;
mod tournaments;
mod typing;
mod yacht;
