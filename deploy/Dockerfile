# From the root of the checkout: docker build -f deploy/Dockerfile -t questbot .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/questbot \
    && /opt/questbot/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home questbot \
    && install -d -o questbot -g questbot -m 700 /data
COPY --from=build /opt/questbot /opt/questbot
ENV PATH=/opt/questbot/bin:$PATH \
    QUESTBOT_DATABASE=/data/questbot.sqlite3 \
    QUESTBOT_HOST=0.0.0.0
USER questbot
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.environ.get('QUESTBOT_PORT') or 8080}/healthz\", timeout=5)"]
ENTRYPOINT ["questbot"]
CMD ["run"]
