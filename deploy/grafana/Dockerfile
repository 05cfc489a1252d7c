# Grafana with Tablée's data source and dashboards, which are generated here.
ARG BASE_IMAGE=python:3.11-slim-bookworm
ARG GRAFANA_IMAGE=grafana/grafana:12.3.0

FROM ${BASE_IMAGE} AS build
WORKDIR /source
RUN python3 -m venv venv && venv/bin/pip install --quiet --no-cache-dir grafana-foundation-sdk==0.0.21
COPY dashboards.py .
RUN venv/bin/python dashboards.py /dashboards

FROM ${GRAFANA_IMAGE}
COPY provisioning /etc/grafana/provisioning
COPY --from=build /dashboards /etc/grafana/dashboards
