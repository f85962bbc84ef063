FROM python:3.13-slim AS build

WORKDIR /source
COPY . .
# The build hook fetches Node.js to build the pages. Neither it nor pip goes into the final image.
RUN python -m venv --without-pip /opt/ludi \
    && pip --python /opt/ludi/bin/python install --no-cache-dir --constraint constraints.txt .


FROM python:3.13-slim

RUN useradd --uid 10001 --user-group --no-create-home --no-log-init ludi \
    && install -d -o ludi -g ludi /data /backups
COPY --from=build /opt/ludi /opt/ludi

# Without a database URL, the games go to a SQLite file under /data.
ENV PATH="/opt/ludi/bin:$PATH" \
    XDG_DATA_HOME=/data \
    SQLITE_TMPDIR=/data \
    PYTHONUNBUFFERED=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/readyz')"]
CMD ["ludi", "serve", "--host", "0.0.0.0", "--port", "8000"]
