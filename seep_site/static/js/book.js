// The rule book keeps the reader's place, and their way back to the table. The server never sees the
// place (the # part of the address), and a copy that was kept for use offline has no way back in it.

const back = new URLSearchParams(location.search).get("back");

function addTheWayBack() {
  const link = document.getElementById("way-back").content.firstElementChild.cloneNode(true);
  // Whatever the address says, the link leads to this site, in this page's language.
  link.href = `/${document.documentElement.lang}/${back.replace(/^\/[^/]*\/?/, "")}`;
  document.querySelector("main").append(link);
}

// The rule that is at the top of the screen, or else the one that the address names.
function place() {
  const rule = [...document.querySelectorAll(".rule")].find((each) => each.getBoundingClientRect().bottom > 60);
  return rule && document.querySelector(".text").getBoundingClientRect().top < 0 ? `#${rule.id}` : location.hash;
}

function keepThePlaceInLinks() {
  for (const link of document.querySelectorAll(".language, .tabs a")) {
    const query = new URLSearchParams(link.search);
    if (back) query.set("back", back);
    link.search = query;
    link.hash = place();
  }
}

if (/^\/[a-z-]+\//.test(back) && !document.querySelector(".return")) addTheWayBack();
keepThePlaceInLinks();
addEventListener("hashchange", keepThePlaceInLinks);
addEventListener("click", keepThePlaceInLinks, true);
