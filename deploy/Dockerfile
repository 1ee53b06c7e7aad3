# From the project's root: docker build --file deploy/Dockerfile --tag buildmedic .
FROM python:3.11-slim-bookworm

ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONUNBUFFERED=1
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/buildmedic && /opt/buildmedic/bin/pip install --no-deps --requirement requirements.txt

# By name, so that no .env file or database gets into the image.
COPY pyproject.toml README.md ./
COPY bot bot
COPY classifiers classifiers
COPY deploy/action deploy/action
COPY docs docs
RUN /opt/buildmedic/bin/pip install --no-deps . && ln -s /opt/buildmedic/bin/buildmedic /usr/local/bin/
RUN useradd --uid 10001 --home-dir /data buildmedic && install --directory --owner buildmedic /data

USER 10001
# The SQLite file lives here, unless DATABASE_URL points elsewhere.
WORKDIR /data
VOLUME /data
ENV BUILDMEDIC_HOST=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD python -c "import http.client as h; c = h.HTTPConnection('127.0.0.1', $PORT); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"
ENTRYPOINT ["buildmedic"]
CMD ["serve"]
