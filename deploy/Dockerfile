# One image for all four services. Build it from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
COPY services services
RUN python -m venv /opt/huojia && /opt/huojia/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/huojia /opt/huojia
COPY deploy/healthy.py /opt/huojia/healthy.py
ENV PATH=/opt/huojia/bin:$PATH HUOJIA_CACHE_DIR=/tmp/huojia OPENBLAS_NUM_THREADS=1
USER 10001:10001
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s CMD ["python", "/opt/huojia/healthy.py"]
ENTRYPOINT ["huojia", "serve"]
