// The rule book keeps the reader's place, and their way back to the table. The server never sees the
// place (the # part of the address), and a copy that was kept for use offline has no way back in it.

const back = new URLSearchParams(location.search).get("back");

function addTheWayBack() {
  const link = document.getElementById("way-back").content.firstElementChild.cloneNode(true);
  // Whatever the address says, the link leads to this site, in this page's language.
  link.href = `/${document.documentElement.lang}/${back.replace(/^\/[^/]*\/?/, "")}`;
  document.querySelector("main").append(link);
}

function keepThePlaceInLinks() {
  for (const link of document.querySelectorAll(".language, .tabs a")) {
    const query = new URLSearchParams(link.search);
    if (back) query.set("back", back);
    link.search = query;
    link.hash = location.hash;
  }
}

if (/^\/[a-z-]+\//.test(back) && !document.querySelector(".return")) addTheWayBack();
keepThePlaceInLinks();
addEventListener("hashchange", keepThePlaceInLinks);
