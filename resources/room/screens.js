// What the page looks like at each point of a lesson. A screen's h1 is where a screen reader starts.

import {image, make, text} from "./blocks.js";
import {fill, letters, words} from "./words.js";

/** @param {...(Node | string | null)} children */
function title(...children) {
    return make("h1", {tabIndex: -1}, ...children);
}

/**
 * @param {string} label
 * @param {() => void} press
 */
function button(label, press) {
    return make("button", {className: "gold", type: "button", onclick: press}, label);
}

/**
 * @param {() => void} submit
 * @param {string} action
 * @param {...(Node | null)} fields
 */
function form(submit, action, ...fields) {
    const element = make("form", {noValidate: true}, ...fields, make("button", {className: "gold"}, action));
    element.addEventListener("submit", event => {
        event.preventDefault();
        submit();
    });
    return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function field(label, control) {
    return make("div", {className: "field"}, make("label", {htmlFor: control.id}, label), control);
}

/** @param {(code: string) => void} submit */
export function codeScreen(submit) {
    const code = make("input", {id: "code", inputMode: "numeric", autocomplete: "off", maxLength: 12});
    const send = () => submit(code.value.replace(/\D/g, ""));
    return [title(words.joinTitle), form(send, words.join, field(words.codeLabel, code))];
}

/**
 * @param {Student[]} students
 * @param {(who: Student | {name: string}) => void} submit
 */
export function nameScreen(students, submit) {
    const options = [words.pickNone, ...students.map(student => student.name)].map(name => make("option", {}, name));
    const list = make("select", {id: "student"}, ...options);
    const nickname = make("input", {id: "nickname", autocomplete: "off", maxLength: 96, spellcheck: false});
    list.onchange = () => (nickname.value = "");
    nickname.oninput = () => (list.selectedIndex = 0);
    const send = () => submit(list.selectedIndex > 0 ? students[list.selectedIndex - 1] : {name: nickname.value});
    const fields = students.length > 0 ? [field(words.pickLabel, list), field(words.otherLabel, nickname)]
                                       : [field(words.nicknameLabel, nickname)];
    return [title(words.whoTitle), form(send, words.join, ...fields)];
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
function createPlainButton(label, onClick) {
    return make("button", {className: "plain", type: "button", onclick: onClick}, label);
}

/**
 * @param {{title: string, hint: string, confirm: string, cancel: string}} texts
 * @param {() => void} onConfirm
 * @param {() => void} onCancel
 */
export function createConfirmScreen(texts, onConfirm, onCancel) {
    return [title(texts.title), make("p", {}, texts.hint), button(texts.confirm, onConfirm),
            createPlainButton(texts.cancel, onCancel)];
}

/**
 * The seat's name, the notice for a nickname that earns no mark and, until the end, the button that gives it back.
 * @param {Lesson} lesson
 * @param {You} you
 * @param {() => void} onDisown
 */
export function createIdentityFooter(lesson, you, onDisown) {
    return make("footer", {className: "identity"},
                you.guest ? make("p", {className: "guest"}, words.guestNotice) : null,
                lesson.question ? make("p", {}, fill(words.seatedAs, you.name)) : null,
                lesson.ending ? null : createPlainButton(words.notMe, onDisown));
}

/**
 * @param {string} notice
 * @param {string} action
 * @param {() => void} press
 */
export function noticeScreen(notice, action, press) {
    return [title(notice), button(action, press)];
}

/**
 * @param {Lesson} lesson
 * @param {You} you
 */
export function waitingScreen(lesson, you) {
    return [title(fill(words.welcome, you.name)),
            make("p", {className: "lead"}, fill(words.yourSide, lesson.sides[you.side].name)),
            make("p", {}, words.waitStart)];
}

/**
 * @param {Lesson} lesson
 * @param {Question} question
 * @param {"h1" | "h2"} heading
 */
function statement(lesson, question, heading) {
    const chip = (/** @type {string} */ label, className = "chip") => label ? make("span", {className}, label) : null;
    return make("section", {className: "card statement"},
                make("div", {className: "chips"},
                     make(heading, {tabIndex: -1}, fill(words.question, lesson.number, lesson.length)),
                     chip(question.topic), chip(lesson.double ? words.double : "", "chip gold"),
                     chip(lesson.vote > 1 && !lesson.reveal ? words.secondVote : "", "chip gold")),
                text(question.statement));
}

/**
 * @param {number} place
 * @param {Block[]} blocks
 */
function lettered(place, blocks) {
    const badge = make("span", {className: `badge badge${place % 5}`}, letters([place]));
    badge.setAttribute("aria-hidden", "true");
    return [badge, make("span", {className: "spoken"}, `${letters([place])}. `), text(blocks)];
}

/**
 * @param {Question} question
 * @param {(answer: number[]) => void} choose
 */
function buttons(question, choose) {
    return make("div", {className: "answers"},
                ...question.alternatives.map((blocks, place) => make(
                    "button", {className: "answer", onclick: () => choose([place])}, ...lettered(place, blocks))));
}

/**
 * @param {Question} question
 * @param {(answer: number[]) => void} choose
 * @param {() => void} ticked
 */
function tickBoxes(question, choose, ticked) {
    const boxes = question.alternatives.map(() => make("input", {type: "checkbox", onchange: ticked}));
    const rows = boxes.map((box, place) => make("label", {className: "answer"},
                                                ...lettered(place, question.alternatives[place]), box));
    return form(() => choose(ticks()), words.send, make("p", {className: "hint"}, words.tickAll),
                make("div", {className: "answers"}, ...rows));
}

/** The places of the boxes that are ticked. */
export function ticks() {
    const boxes = Array.from(document.querySelectorAll(".answer"), answer => answer.querySelector("input"));
    return boxes.map((box, place) => (box && box.checked ? place : -1)).filter(place => place >= 0);
}

/**
 * Shows which alternatives are chosen, without rebuilding what has the focus.
 * @param {number[]} chosen
 */
export function markChosen(chosen) {
    document.querySelectorAll("button.answer, .answer input").forEach((control, place) => {
        if (control instanceof HTMLInputElement)
            control.checked = chosen.includes(place);
        else
            control.setAttribute("aria-pressed", String(chosen.includes(place)));
    });
}

/**
 * @param {Lesson} lesson
 * @param {Question} question
 * @param {You} you
 * @param {(answer: number[]) => void} choose
 * @param {() => void} ticked
 */
export function votingScreen(lesson, question, you, choose, ticked) {
    const first = you.answers[0];
    const advice = first.length > 0 ? fill(words.discuss, letters(first)) : words.discussNew;
    const answers = question.several ? tickBoxes(question, choose, ticked) : buttons(question, choose);
    return [statement(lesson, question, "h1"), lesson.vote > 1 ? make("p", {className: "hint"}, advice) : null,
            make("fieldset", {disabled: lesson.phase !== "voting"}, answers)];
}

/**
 * The answer that counts: the latest that was given.
 * @param {You} you
 */
export function standing(you) {
    return you.answers.filter(answer => answer.length > 0).pop() || [];
}

/**
 * @param {Lesson} lesson
 * @param {Question} question
 * @param {Reveal} reveal
 * @param {You} you
 */
export function revealScreen(lesson, question, reveal, you) {
    const verdict = you.right === undefined ? "unanswered" : you.right ? "right" : "wrong";
    const rows = question.alternatives.map((blocks, place) => {
        const isKey = reveal.key.includes(place);
        const isYours = standing(you).includes(place);
        const note = [isKey ? words.isKey : "", isYours ? words.isYours : ""].filter(Boolean).join(" · ");
        return make("li", {className: `answer ${isKey ? "right" : isYours ? "wrong" : ""}`}, ...lettered(place, blocks),
                    note ? make("span", {className: "note"}, note) : null);
    });
    const symbol = verdict === "unanswered" ? "clock" : verdict;
    return [make("section", {className: `verdict ${verdict}`}, image(`/art/symbols/${symbol}.svg`, ""),
                 title(words[verdict]), make("p", {className: "lead"}, fill(words.key, letters(reveal.key))),
                 make("p", {}, fill(words.strikes, reveal.strikes[you.side], reveal.strikes[1 - you.side]))),
            reveal.explanation.length > 0
                ? make("section", {className: "card"}, make("h2", {}, words.why), text(reveal.explanation)) : null,
            statement(lesson, question, "h2"), make("ul", {className: "answers"}, ...rows)];
}

/**
 * @param {Lesson} lesson
 * @param {Ending} ending
 * @param {You} you
 * @param {() => void} leave
 */
export function endScreen(lesson, ending, you, leave) {
    const winner = lesson.sides[ending.winner];
    const outcome = !winner ? words.draw : ending.winner === you.side ? words.won : fill(words.lost, winner.name);
    const names = ending.best.map(name => make("li", {className: name === you.name ? "you" : ""}, name));
    return [title(outcome),
            you.score && you.score[1] > 0 ? make("p", {className: "lead"}, fill(words.score, ...you.score)) : null,
            names.length > 0 ? make("section", {className: "card best"}, image("/art/symbols/trophy.svg", ""),
                                    make("h2", {}, words.best), make("ul", {}, ...names)) : null,
            button(words.another, leave)];
}

/**
 * @param {Lesson} lesson
 * @param {number} side
 */
function poseOf({reveal, ending}, side) {
    if (ending && ending.winner >= 0)
        return ending.winner === side ? "victory" : "defeat";
    if (reveal && reveal.strikes[side] < reveal.strikes[1 - side])
        return "hurt";
    return reveal && reveal.strikes[side] > 0 ? "attack" : "idle";
}

/**
 * The two sides, where the projector has them. The student's name marks their own.
 * @param {Lesson} lesson
 * @param {You} you
 */
export function fighters(lesson, you) {
    return lesson.sides.map((side, place) => {
        const life = make("progress", {max: side.full, value: side.life});
        life.setAttribute("aria-label", fill(words.life, side.name));
        const isYours = place === you.side;
        return make("div", {className: isYours ? "side yours" : "side"},
                    make("span", {className: "name"}, isYours ? you.name : side.name), life,
                    image(`/art/characters/${side.art}/${poseOf(lesson, place)}.svg`, ""));
    });
}

/** What stands on the stage before the student has a side. */
export function logo() {
    return [Object.assign(image("/art/logo.svg", "Duelo de Classes"), {className: "logo"})];
}
