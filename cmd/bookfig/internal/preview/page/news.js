// listen asks for news, which the server holds back until there is some.
export async function listen(onNews, showOffline) {
  let known = { run: "", version: 0 };
  let request;
  // Browsers allow a host few connections, so a tab out of sight gives up its own.
  document.addEventListener("visibilitychange", () => document.hidden && request?.abort());
  for (;;) {
    if (document.hidden && known.run) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    request = new AbortController();
    let news;
    try {
      news = await (await fetch(`news?${new URLSearchParams(known)}`, { signal: request.signal })).json();
    } catch {
      if (!request.signal.aborted) {
        showOffline(true);
        known.version = 0;
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
      continue;
    }
    showOffline(false);
    known = { run: news.run, version: news.version };
    onNews(news);
  }
}
