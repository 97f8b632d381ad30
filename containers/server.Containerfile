# From the root of a checkout. A container is one match; for more, run more, each on a port of its own.
#   docker build -f containers/server.Containerfile -t kickback-server .
#   docker run -d -p 27615:27615/udp -v kickback-server:/data kickback-server deathmatch --bots 3
# The first line of its log is the join address. Put the machine's own name or address before the slash.
# Podman keeps the health check only with `build --format docker`.

FROM docker.io/library/python:3.13 AS build
WORKDIR /source
COPY pyproject.toml setup.py README.md LICENSE ./
COPY src src
RUN python -m venv /opt/kickback && /opt/kickback/bin/pip install --no-cache-dir .

FROM docker.io/library/python:3.13-slim
COPY --from=build /opt/kickback /opt/kickback
RUN useradd --uid 10001 --no-create-home kickback && install -d -o kickback -g kickback /data
ENV PATH=/opt/kickback/bin:$PATH KICKBACK_HOME=/data
USER 10001
VOLUME /data
EXPOSE 27615/udp
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 27616, timeout=4); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["kickback", "serve", "--host", "0.0.0.0", "--health-port", "27616", "--no-lan"]
CMD ["deathmatch"]
