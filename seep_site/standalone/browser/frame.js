// Shows the site's pages in a frame, so that the page in which Python runs stays open. The tab's own
// address and history follow the frame: each page gets a new frame, which has no history of its own.

const MOST_REDIRECTS = 10;
let [frame, respond, shown] = [null, null, null];
let [visits, cancelled] = [0, 0]; // the latest visit's number, and the latest that Back or Forward overtook

const withoutHash = (url) => url.split("#")[0];

function download(body, disposition) {
  const [, encoded, plain] = /filename\*=utf-8''(.*)|filename="(.*)"/.exec(disposition);
  const href = URL.createObjectURL(new Blob([body]));
  Object.assign(document.createElement("a"), { href, download: plain ?? decodeURIComponent(encoded) }).click();
}

// Asks for a page, follows its redirects, and shows it. `how` is the method of `history` to call.
async function visit(request, how) {
  const own = ++visits;
  let answer = await respond(request);
  for (let count = 0; count < MOST_REDIRECTS; count += 1) {
    const target = new Headers(answer.headers).get("Location");
    if (!target || answer.problem) break;
    request = pageAt(new URL(target, request.url).href);
    answer = await respond(request);
  }
  const disposition = new Headers(answer.headers).get("Content-Disposition");
  if (disposition) return download(answer.body, disposition);
  if ((answer.problem && request.method === "POST") || own !== visits || own <= cancelled) return;
  const { scrolled } = how === "replaceState" ? (history.state ?? {}) : {};
  history[request.url === location.href ? "replaceState" : how]({ scrolled }, "", request.url);
  shown = { url: withoutHash(request.url), answer };
  await replaceFrame(request.url, scrolled, own);
}

function pageAt(url) {
  return { method: "GET", url, headers: [["Accept-Language", navigator.languages.join()]], body: new ArrayBuffer(0) };
}

async function replaceFrame(src, scrolled, own) {
  const next = Object.assign(document.createElement("iframe"), { src, className: "loading" });
  document.body.append(next);
  await new Promise((resolve) => next.addEventListener("load", resolve, { once: true }));
  if (own <= cancelled) return next.remove();
  frame?.remove();
  frame = next;
  frame.className = "";
  follow(frame.contentWindow);
  if (scrolled) frame.contentWindow.scrollTo(0, scrolled);
  frame.focus();
  dispatchEvent(new CustomEvent("page:shown", { detail: frame.contentDocument.documentElement.lang }));
}

function follow(page) {
  const keepUp = () => {
    history.replaceState({ scrolled: page.scrollY }, "", page.location.href);
    document.title = frame.title = page.document.title;
  };
  keepUp();
  for (const type of ["hashchange", "htmx:replacedInHistory", "table:updated", "click"])
    page.addEventListener(type, keepUp, true);
  page.addEventListener("scrollend", () => page.location.href === location.href && keepUp());
  // A link within the page would otherwise add to the frame's history, and not to the tab's.
  page.addEventListener("click", (event) => {
    const link = event.target.closest("a[href*='#']");
    if (event.defaultPrevented || !link || withoutHash(link.href) !== withoutHash(page.location.href)) return;
    event.preventDefault();
    history.pushState({}, "", link.href);
    page.location.replace(link.href);
  });
  // The browser's own printing would cut the frame off after one page.
  page.addEventListener("keydown", (event) => {
    if (event.code !== "KeyP" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    page.print();
  });
}

// Answers a request that the service worker has passed on. A frame's own attempt to go to another
// page gets "No Content", which leaves it where it is until the new frame is ready.
export function answerFrame(request) {
  if (request.mode !== "navigate") return respond(request);
  if (shown?.url === withoutHash(request.url) && request.method === "GET") {
    const { answer } = shown;
    shown = null;
    return answer;
  }
  visit(request, "pushState");
  return { status: 204, headers: [] };
}

export function startShowing(respondTo) {
  respond = respondTo;
  addEventListener("popstate", () => {
    const page = frame?.contentWindow;
    if (page) cancelled = visits;
    if (page && withoutHash(page.location.href) === withoutHash(location.href))
      page.location.replace(location.hash ? location.href : `${withoutHash(location.href)}#`);
    else if (page) visit(pageAt(location.href), "replaceState");
  });
  return visit(pageAt(location.href), "replaceState");
}

export function stopShowing() {
  frame?.remove();
  frame = null;
}
