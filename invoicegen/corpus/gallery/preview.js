const cards = [...document.querySelectorAll("main figure")];
const dialog = document.querySelector("dialog");
const detail = document.getElementById("detail");
let currentIndex = 0;

function showCard(index) {
  const step = index < currentIndex ? -1 : 1;
  currentIndex = (index + cards.length) % cards.length;
  while (cards[currentIndex].hidden) currentIndex = (currentIndex + step + cards.length) % cards.length;
  const card = cards[currentIndex].cloneNode(true);
  card.removeAttribute("tabindex");
  detail.replaceChildren(card);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

function toggleCheckbox(id) {
  document.getElementById(id).checked ^= true;
}

cards.forEach((card, index) => {
  card.onclick = () => showCard(index);
  card.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    showCard(index);
  };
});
for (const button of document.querySelectorAll("[data-step]")) {
  button.onclick = () => showCard(currentIndex + Number(button.dataset.step));
}
const typeFilter = document.getElementById("document-type");
for (const type of new Set(cards.map((card) => card.dataset.type).sort())) typeFilter.add(new Option(type));
typeFilter.onchange = () => {
  for (const card of cards) card.hidden = typeFilter.value !== "" && card.dataset.type !== typeFilter.value;
};
document.getElementById("overlay").onclick = () => toggleCheckbox("fields");
document.getElementById("close").onclick = () => dialog.close();

detail.onmouseover = (event) => {
  const field = event.target.closest(".labels [data-field]")?.dataset.field;
  for (const zone of detail.querySelectorAll("polygon[data-field]")) {
    zone.classList.toggle("highlighted", zone.dataset.field === field);
  }
};

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === "f") toggleCheckbox("fields");
  if (event.key.toLowerCase() === "w") toggleCheckbox("words");
  if (dialog.open && event.key === "ArrowLeft") showCard(currentIndex - 1);
  if (dialog.open && event.key === "ArrowRight") showCard(currentIndex + 1);
};
