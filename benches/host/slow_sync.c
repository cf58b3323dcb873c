/* Preloaded into the bot, this makes every sync take 20 ms longer. */
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    usleep(20000);
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    return fsync(file);
}
