// The page steps without this script, by its buttons. This adds the arrow keys, keeps the step in
// the address, and holds an enlarged picture on the node that the step is about.
'use strict';

const steps = Array.from(document.querySelectorAll('input')).filter(it => it.name === 'step');
const enlarge = /** @type {HTMLInputElement} */ (document.getElementById('large'));
const windows = Array.from(document.querySelectorAll('figure div'));
const frame = () => steps.findIndex(it => it.checked);

function follow() {
  for (const it of windows) {
    const [x, y] = (it.getAttribute('data-focus') || '').split(' ')[frame()].split(',').map(Number);
    it.scrollTo(it.scrollWidth * x / 100 - it.clientWidth / 2,
      it.scrollHeight * y / 100 - it.clientHeight / 2);
  }
}

function showStep() {
  follow();
  history.replaceState(null, '', '#step-' + steps[frame()].value);
}

function readAddress() {
  (steps.find(it => location.hash === '#step-' + it.value) || steps[frame()]).checked = true;
  follow();
}

document.addEventListener('keydown', event => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  const isOnStep = steps.some(it => it === event.target);
  if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') {
    event.preventDefault();
    const next = steps[frame() + (event.key === 'ArrowLeft' ? -1 : 1)];
    if (next) {
      next.checked = true;
      if (isOnStep) {
        next.focus();
      }
      showStep();
    }
  } else if (isOnStep && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
    // A radio button that has the focus would take these for steps too.
    event.preventDefault();
    window.scrollBy(0, event.key === 'ArrowUp' ? -40 : 40);
  }
});

// A click on a button gives its radio button the focus, which would keep Space from scrolling.
document.addEventListener('click', event => {
  const label = event.target instanceof Element && event.target.closest('label');
  setTimeout(() => label && label.control && label.control.blur());
});
document.addEventListener('change', showStep);
window.addEventListener('hashchange', readAddress);

// A phone opens with the pictures enlarged, if their words would otherwise be too small to read.
const width = parseFloat(getComputedStyle(document.body).getPropertyValue('--width'));
if (enlarge.hasAttribute('data-has-words') && windows[0].clientWidth < 0.65 * width &&
    matchMedia('(max-width: 44rem), (max-height: 30rem)').matches) {
  enlarge.checked = true;
}
readAddress();
