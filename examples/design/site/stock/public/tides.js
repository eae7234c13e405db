const METRES = 0.6;

document.querySelector("button").addEventListener("click", () => {
  document.querySelector("output").textContent = `${(METRES * 3.28).toFixed(1)} ft`;
});
