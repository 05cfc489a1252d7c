# One image for all four services. From the repository's root:
#   docker build --file deploy/Dockerfile --tag tablee .
# BASE_IMAGE is any Debian image with Python 3.11 or newer and its venv module.
ARG BASE_IMAGE=python:3.11-slim-bookworm

FROM ${BASE_IMAGE} AS build
# Debian keeps one version of a package, so a pinned one would soon be gone.
# hadolint ignore=DL3008
RUN apt-get update -qq \
    && apt-get install -qq -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io npm \
        >/dev/null \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY requirements.txt .
RUN python3 -m venv /opt/tablee \
    && /opt/tablee/bin/pip install --quiet --no-cache-dir --requirement requirements.txt
COPY . .
# Our two games are in Tablée's own wheel. Any other folder in games/ is a package to install.
RUN /opt/tablee/bin/pip install --quiet --no-cache-dir --no-deps . \
    && find games -mindepth 1 -maxdepth 1 -type d ! -name franchises ! -name payday \
        -exec /opt/tablee/bin/pip install --quiet --no-cache-dir {} + \
    && /opt/tablee/bin/pip uninstall --quiet --yes pip setuptools \
    && rm -rf gateway/web/node_modules /root/.npm

FROM ${BASE_IMAGE}
COPY --from=build /opt/tablee /opt/tablee
# Nothing outside a container can reach its loopback, so listen on every address.
ENV PATH=/opt/tablee/bin:/usr/local/bin:/usr/bin:/bin \
    TABLEE_HOST=0.0.0.0 \
    TABLEE_METRICS_HOST=0.0.0.0
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["tablee"]
CMD ["--help"]
