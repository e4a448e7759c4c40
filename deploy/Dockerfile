# From the repository's root: docker build -f deploy/Dockerfile -t turnback .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/turnback \
    && /opt/turnback/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin turnback
COPY --from=build /opt/turnback /opt/turnback
ENV PATH="/opt/turnback/bin:$PATH" \
    TURNBACK_HOST=0.0.0.0 \
    TURNBACK_LOG_FORMAT=json
USER 10001
EXPOSE 8000
ENTRYPOINT ["turnback"]
CMD ["web"]
