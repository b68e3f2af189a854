// Zooming the map, by its buttons or by pinching. It pans by ordinary scrolling.
(() => {
  const page = document.documentElement;
  const WIDEST_HEX = 90; // Pixels.
  let zoom = 1;
  let pinch = null;

  function zoomTo(pan, wanted, x = pan.clientWidth / 2, y = pan.clientHeight / 2) {
    const map = pan.firstElementChild;
    const most = Math.max(2, (map.viewBox.baseVal.width / 60) * WIDEST_HEX / pan.clientWidth);
    const before = zoom;
    const [left, top] = [pan.scrollLeft, pan.scrollTop];
    zoom = Math.min(Math.max(wanted, 1), most);
    page.style.setProperty("--zoom", zoom);
    page.classList.toggle("zoomed", zoom > 1.4);
    pan.scrollTo(((left + x) * zoom) / before - x, ((top + y) * zoom) / before - y);
  }

  const spread = ([one, other]) =>
    Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

  page.classList.add("zoomable");
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-zoom]");
    if (button) zoomTo(document.querySelector(".pan"), zoom * button.dataset.zoom);
  });
  document.addEventListener("touchstart", (event) => {
    const pan = event.target.closest(".pan");
    pinch = pan && event.touches.length === 2 ? { pan, each: zoom / spread(event.touches) } : null;
  });
  document.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const box = pinch.pan.getBoundingClientRect();
    const x = (one.clientX + other.clientX) / 2 - box.left;
    const y = (one.clientY + other.clientY) / 2 - box.top;
    zoomTo(pinch.pan, pinch.each * spread(event.touches), x, y);
  }, { passive: false });
})();
