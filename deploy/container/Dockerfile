# From the repository's root: docker build -f deploy/container/Dockerfile -t rivetrun-server .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release -p rivetrun-server \
 && deploy/container/gather target/release/rivetrun-server /image \
 && mkdir -p /data/replays

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV RIVETRUN_DATA_DIR=/data
VOLUME /data
EXPOSE 4450/udp
HEALTHCHECK CMD ["/rivetrun-server", "admin", "status"]
ENTRYPOINT ["/rivetrun-server"]
