# Build from the top of the repository: docker build -f deploy/Dockerfile -t spec-refiner .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock app-manifest.yml ./
COPY benches benches
COPY tests/all tests/all
COPY src src
RUN cargo install --locked --no-default-features --path . --root /out

FROM node:22-bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && npm install --global --ignore-scripts @fission-ai/openspec@1.13.2 \
    && install -d -o node -g node -m 700 /data
COPY --from=build /out/bin/spec-refiner /usr/local/bin/
USER node
ENV SPEC_REFINER_DATA_DIR=/data SPEC_REFINER_LISTEN=0.0.0.0:3000 npm_config_cache=/tmp/npm
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["spec-refiner"]
CMD ["serve"]
