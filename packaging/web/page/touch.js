// Fingers. In play, the left of the screen is a stick and the rest aims. In menus, a tap clicks
// and a swipe scrolls. Each button holds the control that its `data-control` names.
import { element } from './panels.js';

/** @typedef {import('./types').Game} Game */
/** @typedef {{ move(event: PointerEvent): void, end(event: PointerEvent): void }} Gesture */

const STICK_SHARE = 0.4;
const STICK_PIXELS = 50;
const STICK_DEAD_PIXELS = 12;
const TAP_PIXELS = 10;
/** The least height of a menu's row. */
const ROW_PIXELS = 40;

/** A swipe across the screen's shorter side turns as far as this much of a mouse's travel. */
const COUNTS_A_SCREEN = 3600;

/**
 * @param {Game} game
 * @param {PointerEvent} start
 * @returns {Gesture}
 */
function steer(game, start) {
    const [stick, knob] = [element('stick'), element('knob')];
    /** @type {Record<string, boolean>} */
    const held = {};
    /** @param {number} x @param {number} y */
    const tilt = (x, y) => {
        const length = Math.hypot(x, y);
        // Each way takes in its two diagonals.
        const least = length < STICK_DEAD_PIXELS ? Infinity : length * Math.sin(Math.PI / 8);
        for (const [control, amount] of Object.entries({ forward: -y, back: y, left: -x, right: x })) {
            if (amount > least !== Boolean(held[control])) {
                held[control] = amount > least;
                game.hold_control(control, held[control]);
            }
        }
        const scale = Math.min(1, STICK_PIXELS / Math.max(length, 1));
        knob.style.translate = `${x * scale}px ${y * scale}px`;
    };
    Object.assign(stick.style, { left: `${start.clientX}px`, top: `${start.clientY}px` });
    return {
        move: (event) => tilt(event.clientX - start.clientX, event.clientY - start.clientY),
        end() {
            tilt(0, 0);
            stick.style.left = stick.style.top = '';
        },
    };
}

/**
 * @param {Game} game
 * @param {PointerEvent} start
 * @returns {Gesture}
 */
function aim(game, start) {
    let last = start;
    return {
        move(event) {
            const scale = COUNTS_A_SCREEN / Math.min(innerWidth, innerHeight);
            game.look(Math.round((event.clientX - last.clientX) * scale),
                Math.round((event.clientY - last.clientY) * scale / 2));
            last = event;
        },
        end() {},
    };
}

/**
 * A thumb on the trigger can still aim.
 * @param {Game} game
 * @param {PointerEvent} start
 * @param {HTMLElement} button
 * @param {string} control
 * @returns {Gesture}
 */
function press(game, start, button, control) {
    game.hold_control(control, true);
    button.classList.add('held');
    return {
        move: 'aims' in button.dataset ? aim(game, start).move : () => {},
        end() {
            game.hold_control(control, false);
            button.classList.remove('held');
        },
    };
}

/**
 * @param {Game} game
 * @param {PointerEvent} start
 * @returns {Gesture}
 */
function browse(game, start) {
    /** @type {'tap' | 'scroll' | 'drag'} */
    let kind = 'tap';
    let rows = 0;
    return {
        move(event) {
            const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
            if (kind === 'tap' && Math.hypot(x, y) > TAP_PIXELS) {
                kind = Math.abs(y) > Math.abs(x) ? 'scroll' : 'drag';
            }
            if (kind === 'drag') {
                game.point(event.clientX, start.clientY, false);
            }
            while (kind === 'scroll' && rows !== Math.trunc(y / ROW_PIXELS)) {
                const step = Math.sign(y / ROW_PIXELS - rows);
                game.hold_control(step > 0 ? 'scroll_up' : 'scroll_down', true);
                rows += step;
            }
        },
        end(event) {
            if (kind === 'tap' && event.type === 'pointerup') {
                game.point(start.clientX, start.clientY, true);
            }
        },
    };
}

/**
 * @param {Game} game
 * @param {PointerEvent} event
 */
function begin(game, event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.dataset.control) {
        return press(game, event, target, target.dataset.control);
    }
    if (document.body.dataset.state !== 'playing') {
        return browse(game, event);
    }
    return event.clientX < innerWidth * STICK_SHARE ? steer(game, event) : aim(game, event);
}

/**
 * The controls show for as long as a finger, and not a mouse or a key, was used last.
 * @param {Game} game
 * @param {AbortSignal} signal  ends it
 */
export function listenToFingers(game, signal) {
    const stage = element('stage');
    const classes = document.body.classList;
    /** @type {Map<number, Gesture>} */
    const gestures = new Map();
    for (const button of stage.querySelectorAll('button')) {
        button.hidden = !game.has_control(button.dataset.control ?? '');
    }
    const sizeRows = () => game.set_fingertip(classes.contains('touch') ? ROW_PIXELS : 0);
    /** @param {boolean} isTouch */
    const setTouch = (isTouch) => {
        if (classes.toggle('touch', isTouch) && document.pointerLockElement) {
            document.exitPointerLock(); // which would take every touch from the buttons
        }
        sizeRows();
    };
    setTouch(matchMedia('(pointer: coarse)').matches);
    addEventListener('resize', sizeRows, { signal });
    addEventListener('keydown', () => setTouch(false), { signal });
    stage.addEventListener('pointerdown', (event) => {
        const isTouch = event.pointerType !== 'mouse';
        // A menu's rows move as the one takes over from the other, so that press chooses nothing.
        if (isTouch !== classes.contains('touch') && document.body.dataset.state === 'menu') {
            event.preventDefault();
        } else if (isTouch) {
            event.preventDefault();
            gestures.set(event.pointerId, begin(game, event));
        }
        setTouch(isTouch);
    }, { signal });
    addEventListener('pointermove', (event) => gestures.get(event.pointerId)?.move(event), { signal });
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
        addEventListener(type, (event) => {
            gestures.get(event.pointerId)?.end(event);
            gestures.delete(event.pointerId);
        }, { signal });
    }
    // SDL would take each touch as the mouse's button, and fire.
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel']) {
        stage.addEventListener(type, (event) => {
            event.stopPropagation();
            if (event.cancelable) {
                event.preventDefault();
            }
        }, { capture: true, passive: false, signal });
    }
}
