FROM node:24-bookworm-slim AS build
# better-sqlite3 compiles where its prebuilt binary cannot be fetched.
RUN apt-get update && apt-get install -y --no-install-recommends python3 make g++
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci
COPY . .
# Ignoring peers drops TypeScript too, which some libraries name as an optional one.
RUN npm run build && chmod +x build/server/index.js && npm prune --omit=dev --legacy-peer-deps

FROM node:24-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ffmpeg && rm -rf /var/lib/apt/lists/*
RUN install -d -o node -g node /data && ln -s /app/build/server/index.js /usr/local/bin/baqah
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/build build
COPY --from=build /app/app/.server/main/sample/pictures app/.server/main/sample/pictures

# The shop writes only under /data, so the root can be read-only.
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# Otherwise glibc keeps, for each thread, the memory that a picture once needed.
ENV MALLOC_ARENA_MAX=2
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["baqah"]
CMD ["serve"]
