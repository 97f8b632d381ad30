# From the root of a checkout:
#   docker build -f containers/board.Containerfile -t kickback-board .
#   docker run -d -p 127.0.0.1:8470:8470 -v kickback-board:/data kickback-board
# Podman keeps the health check only with `build --format docker`.

FROM docker.io/library/python:3.13 AS build
WORKDIR /source
COPY pyproject.toml setup.py README.md LICENSE ./
COPY src src
RUN python -m venv /opt/kickback && /opt/kickback/bin/pip install --no-cache-dir ".[board]"

FROM docker.io/library/python:3.13-slim
COPY --from=build /opt/kickback /opt/kickback
RUN useradd --uid 10001 --no-create-home kickback && install -d -o kickback -g kickback /data
ENV PATH=/opt/kickback/bin:$PATH KICKBACK_HOME=/data
USER 10001
VOLUME /data
EXPOSE 8470
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8470, timeout=4); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["kickback", "board", "--host", "0.0.0.0"]
