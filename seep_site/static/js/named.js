// On a home network, moves a new visitor from the computer's IP address to its name, if this device
// can reach the name. seep_site/hosting/home_network.py says why.

const { origin } = document.getElementById("named").dataset;
const probe = new AbortController();

setTimeout(() => probe.abort(), 4000);
addEventListener("submit", () => probe.abort(), true); // the visitor is becoming a guest here
fetch(`${origin}/health/`, { signal: probe.signal }).then(
  ({ ok }) => ok && location.replace(origin + location.pathname + location.search + location.hash),
  () => {}, // the name is unknown to this device, so it stays
);
