// studio.html leaves its notice in the page only where the browser is too old for the studio.
if (!document.getElementById("old-browser")) {
  void import("./main");
}
