# docs/install.md says how to build and run it.

FROM node:22-bookworm-slim AS base

FROM base AS build
WORKDIR /build
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit
COPY . .
# The image gets what the tarball holds, with the lock file's versions of what a scan needs.
RUN npm run build \
    && npm pack --ignore-scripts --silent \
    && tar --extract --file kenscan-*.tgz \
    && cp package-lock.json package/ \
    && npm ci --prefix package --omit=dev --ignore-scripts --no-audit

FROM base
# Debian keeps only a package's newest version, so a pin would soon break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates git \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /build/package /usr/local/lib/node_modules/kenscan
# A mounted repository has another owner, and CI services choose where it lies. Any --user may write the cache.
RUN ln -s ../lib/node_modules/kenscan/bin/kenscan.js /usr/local/bin/kenscan \
    && git config --system safe.directory '*' \
    && mkdir --mode=1777 /cache
ENV XDG_CACHE_HOME=/cache
# The user "node", by number, which is how Kubernetes knows that it is not root.
USER 1000:1000
WORKDIR /src
ENTRYPOINT ["kenscan"]
CMD ["scan"]
