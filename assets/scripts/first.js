// Inlined in the page, and in old syntax: it must run wherever the rest cannot, to say why.
(function () {
  var root = document.documentElement;

  function language() {
    var wishes = [].concat(navigator.languages || navigator.language || []);
    try {
      wishes.unshift(localStorage.getItem("soria/last-language") || "");
    } catch (refused) {}
    var known = wishes.filter(function (wish) {
      return /^(fr|en)/i.test(wish);
    });
    return (known[0] || "fr").slice(0, 2).toLowerCase();
  }

  function fail(cause, detail) {
    if (root.getAttribute("data-state") !== "loading") return;
    root.setAttribute("data-state", "failed");
    document.getElementById("failure").hidden = false;
    document.getElementById("because-" + cause).hidden = false;
    document.getElementById("failure-detail").textContent = detail || "";
    if (window.CustomEvent) root.dispatchEvent(new CustomEvent("soria:failed"));
  }

  function isRecent() {
    try {
      new RegExp("(?<=a)"); // came with Safari 16.4, the oldest that Pyodide runs on
      return !!(window.WebAssembly && [].toSorted && "inert" in root);
    } catch (old) {
      return false;
    }
  }

  function markRoute() {
    root.setAttribute("data-away", location.hash.length > 2);
  }

  if (language() === "en") {
    root.lang = "en";
    document.getElementById("app").innerHTML = document.getElementById("first-screen-en").innerHTML;
  }
  document.getElementById("retry").onclick = function () {
    location.reload();
  };
  markRoute();
  addEventListener("hashchange", markRoute);
  addEventListener(
    "error",
    function (event) {
      var file = event.target;
      if (file.tagName === "SCRIPT" || file.rel === "stylesheet") fail("download", file.src || file.href);
      else if (event.message) fail("start", event.message);
    },
    true
  );
  addEventListener("unhandledrejection", function (event) {
    fail("start", String(event.reason));
  });
  if (location.protocol === "file:") fail("file");
  else if (!isRecent()) fail("browser");
  window.soriaFailed = fail;
})();
