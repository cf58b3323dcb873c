# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The binary carries its own SQLite and root certificates.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --home-dir /data --create-home dicehall \
    && install -d -o dicehall -m 700 /backups
COPY --from=build /source/target/release/dicehall /usr/local/bin/dicehall
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=20s --timeout=5s --start-period=1m --retries=2 CMD ["dicehall", "status"]
ENTRYPOINT ["dicehall"]
CMD ["serve"]
