/** Opens a page with nothing cached, waits until it is at rest, and adds up the bodies fetched as they were sent. */
export async function weighPage(context, url) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.clearBrowserCache");
  const requests = [];
  page.on("request", (request) => requests.push(request));
  const response = await page.goto(url, { waitUntil: "networkidle" });
  if (response.status() !== 200 || page.url() !== url) throw new Error(`${url} led to ${page.url()}`);

  const weight = { document: 0, stylesheet: 0, script: 0, image: 0, scriptCount: 0 };
  for (const request of requests.filter((candidate) => candidate.resourceType() in weight)) {
    weight[request.resourceType()] += (await request.sizes()).responseBodySize;
    if (request.resourceType() === "script") weight.scriptCount++;
  }
  await page.close();
  return { ...weight, markup: weight.document + weight.stylesheet };
}
