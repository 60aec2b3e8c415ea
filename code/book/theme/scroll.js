// Lets the keyboard reach each box that scrolls, and only while it does.
"use strict";
{
  /** @param {Element} box */
  const update = (box) => {
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  };

  const boxes = document.querySelectorAll(".scroll");
  const observer = new ResizeObserver((entries) => {
    for (const entry of entries) update(entry.target);
  });
  boxes.forEach((box) => observer.observe(box));
  // A font that arrives late widens the contents, but not the box.
  document.fonts.addEventListener("loadingdone", () => boxes.forEach(update));
}
