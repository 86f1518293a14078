// Keeps what is typed into a worksheet, checks it, and saves it as an answer for `astar grade`.
// Every word comes from the page, so nothing of a user's is ever put into this script.
'use strict';

/** @type {(within: ParentNode, selector: string) => HTMLElement[]} */
const all = (within, selector) => Array.from(within.querySelectorAll(selector));
/** @type {(id: string) => HTMLElement} */
const byId = id => all(document, '#' + id)[0];
/** @type {(within: ParentNode) => HTMLTextAreaElement[]} */
const boxesIn = within => Array.from(within.querySelectorAll('textarea'));
/** @type {(box: HTMLTextAreaElement) => string} */
const typed = box => box.value.replace(/\s+/g, ' ').trim();
/** @type {(within: ParentNode) => boolean} */
const isFilled = within => boxesIn(within).some(typed);

const boxes = boxesIn(document);
const choices = Array.from(document.querySelectorAll('input'));
const words = /** @type {Record<string, string>} */ (byId('controls').dataset);
const storageKey = `astar ${words.sheet} ${boxes.length} ${choices.length}`;

/** @param {string} text */
function say(text) {
  byId('status').textContent = text;
  byId('anyway').hidden = true;
}

// ---- Keeping ----

/** @param {HTMLTextAreaElement} box */
function refresh(box) {
  /** @type {HTMLElement} */ (box.parentElement).dataset.text = box.value;
  box.removeAttribute('aria-invalid');
}

/** @param {{texts: string[], picks: boolean[]} | null} work */
function show(work) {
  boxes.forEach((box, index) => { box.value = work ? work.texts[index] : ''; });
  choices.forEach((choice, index) => { choice.checked = work ? work.picks[index] : false; });
  boxes.forEach(refresh);
}

/** A browser may forbid storage, and then the page must not promise to keep anything.
 * @param {(storage: Storage) => void} action */
function withStorage(action) {
  try {
    action(window.localStorage);
  } catch (refusal) {
    byId('keeping').textContent = words.notKept;
  }
}

function restore() {
  withStorage(storage => show(JSON.parse(storage.getItem(storageKey) || 'null')));
}

function keep() {
  const work = {texts: boxes.map(box => box.value), picks: choices.map(choice => choice.checked)};
  withStorage(storage => storage.setItem(storageKey, JSON.stringify(work)));
}

// ---- Checking ----

/** A number, a sum that is worked out, or the cost of no path.
 * @param {string} text */
function isNumber(text) {
  const terms = text.normalize('NFKC').replace(/[()]/g, '').split(/[-+*×/=≈]/);
  return terms.every(term => /^(\d+([.,]\d+)*|\.\d+|\d*√\d+|inf|∞|none|無)$/i.test(term.trim()));
}

/** Marks each box that has a fault, and returns a sentence for each kind of fault. */
function findFaults() {
  const unsigned = typed(boxes[0]) ? [] : [boxes[0]];
  const empty = all(document, '.writing').filter(table => !isFilled(table));
  const odd = boxes.filter(box => box.closest('.number') && typed(box) && !isNumber(typed(box)));
  for (const box of [...unsigned, ...empty.map(table => boxesIn(table)[0]), ...odd]) {
    box.setAttribute('aria-invalid', 'true');
  }
  /** @type {(element: Element) => string} */
  const inPart = element => {
    const headings = all(document, '[data-saved] h2').filter(
      heading => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
    return headings.slice(-1).map(heading => ` (${heading.textContent})`).join('');
  };
  return [
    ...unsigned.map(() => words.noName),
    ...empty.map(table => words.emptyTable + inPart(table)),
    ...odd.map(
      box => `${words.noNumber} ${box.getAttribute('aria-label')} ${typed(box)}${inPart(box)}`),
  ];
}

// ---- Saving ----

/** @type {(element: HTMLElement) => string} */
const textOf = element => boxesIn(element).map(typed)[0] || element.textContent || '';

/** @type {(part: HTMLElement) => string[]} */
function linesOf(part) {
  if (part.matches('table')) {
    const rows = all(part, 'tr').filter((row, index) => index === 0 || isFilled(row));
    return rows.map(
      row => all(row, 'th, td').map(cell => `"${textOf(cell).replace(/"/g, '""')}"`).join());
  }
  if (part.matches('.blanks')) {
    return all(part, 'label').map(
      label => `${label.textContent} ${typed(boxesIn(label)[0])}`.trim());
  }
  const picked = all(part, 'label').filter(label => label.querySelector(':checked'));
  return [part.dataset.saved + picked.map(textOf).join('')];
}

function save() {
  const lines = all(document, '[data-saved], .blanks, .writing').flatMap(linesOf);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([lines.join('\n') + '\n'], {type: 'text/plain'}));
  link.download = words.file;
  link.click();
  say(words.done);
}

// ---- The page ----

document.body.classList.add('form');

document.addEventListener('input', event => {
  boxes.filter(box => box === event.target).forEach(refresh);
  keep();
  say('');
});

// Enter goes on to the next box, unless it is picking a Chinese character.
boxes.forEach((box, index) => box.addEventListener('keydown', event => {
  if (event.key === 'Enter' && !event.isComposing && event.keyCode !== 229) {
    event.preventDefault();
    (boxes[index + 1] || byId('save')).focus();
  }
}));

byId('save').onclick = () => {
  const faults = findFaults();
  if (faults.length === 0) {
    save();
    return;
  }
  say(faults.join('\n'));
  byId('anyway').hidden = false;
  byId('anyway').scrollIntoView({block: 'nearest'});
};
byId('anyway').onclick = save;

byId('clear').onclick = () => {
  if (window.confirm(words.sure)) {
    withStorage(storage => storage.removeItem(storageKey));
    show(null);
    say(words.cleared);
  }
};

byId('view').append(...Array.from(byId('map').children, child => child.cloneNode(true)));
// A large map scrolls there, rather than shrink until its costs cannot be read.
for (const map of byId('view').querySelectorAll('svg')) {
  map.style.minWidth = `${0.7 * map.width.baseVal.value}px`;
}
// The box that is being typed in keeps the keyboard.
byId('toggle').onmousedown = event => event.preventDefault();
byId('toggle').onclick = () => {
  const isShown = document.body.classList.toggle('shows-map');
  byId('view').hidden = !isShown;
  byId('toggle').textContent = isShown ? words.hideMap : words.showMap;
};

// Another tab with the same sheet must not write its older work over this one's.
window.addEventListener('storage', restore);
window.addEventListener('pageshow', restore);
restore();
