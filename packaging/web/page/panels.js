// What the page itself shows over the game. All that goes in is text, never markup.

/** @param {string} id */
export function element(id) {
    const found = document.getElementById(id);
    if (!found) {
        throw new Error(`the page has no #${id}`);
    }
    return found;
}

/** @param {unknown} error */
export function causeOf(error) {
    return error instanceof Error ? error.message || error.name : String(error);
}

/** @param {number} bytes */
function megabytes(bytes) {
    return (bytes / 1e6).toFixed(1);
}

/**
 * @param {number} done  bytes
 * @param {number} total
 */
export function showProgress(done, total) {
    const bar = /** @type {HTMLProgressElement} */ (element('bar'));
    bar.value = total > 0 ? Math.min(done / total, 1) : 1;
    element('amount').textContent = `${megabytes(done)} of ${megabytes(total)} MB`;
    element('progress').hidden = false;
}

/** @param {string} text  what is waited for, with no measure of it */
export function showWait(text) {
    element('bar').removeAttribute('value');
    element('amount').textContent = text;
    element('progress').hidden = false;
}

export function hideProgress() {
    element('progress').hidden = true;
}

/** @type {Promise<unknown>} */
let lastQuestion = Promise.resolve();

/**
 * Resolves to the answer that was chosen, after any earlier question. Escape chooses the last.
 * @param {string} text
 * @param {string[]} answers
 * @returns {Promise<string>}
 */
export function ask(text, ...answers) {
    const dialog = /** @type {HTMLDialogElement} */ (element('question'));
    const answer = lastQuestion.then(() => new Promise((resolve) => {
        element('question-text').textContent = text;
        element('answers').replaceChildren(...answers.map((label) => {
            const button = document.createElement('button');
            button.textContent = button.value = label;
            return button;
        }));
        dialog.returnValue = '';
        dialog.onclose = () => resolve(dialog.returnValue || answers[answers.length - 1]);
        document.exitPointerLock?.();
        dialog.showModal();
    }));
    lastQuestion = answer;
    return answer;
}

/**
 * A line that stays until it is dismissed, and does not stop the game.
 * @param {string} text  or '' to take it away
 */
export function warn(text) {
    element('warning-text').textContent = text;
    element('warning').hidden = text === '';
}

export function preparePanels() {
    element('dismiss').onclick = () => warn('');
    element('files').ontoggle = () => element('canvas').focus(); // or Enter would work it, and a menu too
    // SDL takes every key that reaches the window.
    for (const type of ['keydown', 'keypress']) {
        element('question').addEventListener(type, (event) => event.stopPropagation());
    }
}
