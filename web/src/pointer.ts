// The real text fields and pickers lie over the canvas. These keep them from getting in its way.

export function sharePointer(canvas: HTMLCanvasElement): void {
  canvas.addEventListener("pointerdown", (event) => {
    // The canvas takes no focus, so a press on it must end typing itself. A drag stays with it, even over a field.
    (document.activeElement as HTMLElement | null)?.blur();
    canvas.setPointerCapture(event.pointerId);
  });

  const scrollAt = ({ clientX, clientY }: MouseEvent | Touch, deltaY: number, deltaMode = 0): void => {
    for (const type of ["mouseenter", "mousemove"]) canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY }));
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, deltaMode }));
  };
  const onWheel = (event: WheelEvent): void => {
    // SDL would take Ctrl with the wheel, which is the browser's zoom.
    if (event.ctrlKey) event.stopPropagation();
    else if (event.target !== canvas) scrollAt(event, event.deltaY, event.deltaMode);
  };
  window.addEventListener("wheel", onWheel, true);

  let lastY = 0;
  const onTouch = (event: TouchEvent): void => {
    const finger = event.touches[0];
    if (!finger || event.target === canvas) return;
    if (event.type === "touchmove") scrollAt(finger, lastY - finger.clientY);
    lastY = finger.clientY;
  };
  window.addEventListener("touchstart", onTouch);
  window.addEventListener("touchmove", onTouch);
}
