FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
# py-rattler only fetches the embedded Redis, whose files would be lost with the container.
RUN python -m venv --without-pip /opt/bansha \
    && pip --python /opt/bansha/bin/python install --no-cache-dir -c constraints.txt . \
    && pip --python /opt/bansha/bin/python uninstall --yes py-rattler

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home bansha
COPY --from=build /opt/bansha /opt/bansha
ENV PATH=/opt/bansha/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    BANSHA_REDIS_URL=redis://redis:6379/0 \
    BANSHA_LISTEN=0.0.0.0:8080
USER 10001
WORKDIR /home/bansha
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s CMD ["bansha", "health"]
ENTRYPOINT ["bansha"]
CMD ["run"]
