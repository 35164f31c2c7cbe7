// A student's seat: what the room last said, and the answer that is still on its way.

import {Link} from "./link.js";
import * as screens from "./screens.js";
import {fill, letters, words} from "./words.js";

/** @param {string} id */
const part = id => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} name
 * @returns {string}
 */
function recall(name) {
    try {
        return localStorage.getItem(name) || "";
    } catch (blocked) {
        return "";
    }
}

/**
 * A browser that keeps nothing still plays, until it is reloaded.
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
    try {
        localStorage.setItem(name, value);
    } catch (blocked) {
        return;
    }
}

const link = new Link(linkChanged, hear);
let code = location.hash.slice(1, 13);
let token = recall("token");
/** @type {Student[]} */
let students = [];
let isOnline = false;
let screenName = "";
/** @type {{lesson: Lesson, you: You} | null} */
let seat = null;
/** @type {Vote | null} */
let unsent = JSON.parse(recall("unsent") || "null");

/**
 * Replaces the screen, unless it is the one on show: typing, ticks and focus must outlive a lost signal.
 * @param {string} name
 * @param {() => (Node | null)[]} build
 * @returns {boolean} Whether it was replaced.
 */
function show(name, build) {
    if (name === screenName)
        return false;
    screenName = name;
    document.body.className = name.split(" ")[0];
    replace(part("screen"), build());
    replace(part("stage"), seat ? screens.fighters(seat.lesson, seat.you) : screens.logo());
    const start = part("screen").querySelector(name === "code" ? "input" : "h1");
    if (start)
        start.focus({preventScroll: true});
    window.scrollTo(0, 0);
    return true;
}

/**
 * @param {HTMLElement} parent
 * @param {(Node | null)[]} children
 */
function replace(parent, children) {
    parent.textContent = "";
    children.forEach(child => child && parent.append(child));
}

/**
 * @param {string} sentence
 * @param {"" | "good" | "bad" | "spoken"} tone
 */
function say(sentence, tone = "") {
    part("status").className = tone;
    part("screen").className = sentence === words.unsent ? "unsent" : "";
    if (part("status").textContent !== sentence)
        part("status").textContent = sentence;
}

/** @param {boolean} isOpen */
function linkChanged(isOpen) {
    isOnline = isOpen;
    if (!isOpen)
        say(seat ? words.offline : words.connecting, "bad");
    else if (token)
        link.send({type: "token", token});
    else
        knock("");
}

/** @param {string} notice What to say meanwhile. */
function knock(notice) {
    say(notice, notice ? "bad" : "");
    if (code)
        link.send({type: "code", code});
    else
        show("code", () => screens.codeScreen(typeCode));
}

/** @param {string} typed */
function typeCode(typed) {
    code = typed;
    if (code)
        knock("");
    else
        say(words.refusals.code, "bad");
}

/** @param {Message} message */
function hear(message) {
    if (message.type === "door") {
        students = message.students.map((name, index) => ({id: message.ids[index], name}))
                       .filter(student => student.name).sort((a, b) => a.name.localeCompare(b.name));
        if (screenName !== "name confirm")
            showNameScreen();
    } else if (message.type === "unseated") {
        seat = null;
        keepToken("");
        say("");
    } else if (message.type === "seated") {
        keepToken(message.token);
    } else if (message.type === "lesson") {
        seat = message;
        follow(seat.lesson, seat.you);
    } else if (message.type === "you" && seat) {
        seat.you = message.you;
        report();
    } else if (message.type === "refused") {
        refused(message.reason, message.message);
    }
}

/** The screen is rebuilt only if the list has changed, so that a reconnection keeps what was typed. */
function showNameScreen() {
    show(`name ${JSON.stringify(students)}`, () => screens.nameScreen(students, confirmName));
}

/** @param {Student | {name: string}} who */
function confirmName(who) {
    const name = who.name.trim();
    if (students.length === 0) {
        sendJoin({name});
    } else if (!name) {
        say(words.refusals.pick, "bad");
    } else {
        const texts = "id" in who
            ? {title: fill(words.confirmTitle, name), hint: words.confirmHint, confirm: words.confirm,
               cancel: words.notMe}
            : {title: fill(words.guestTitle, name), hint: words.guestNotice, confirm: words.guestConfirm,
               cancel: words.backToList};
        const onConfirm = () => sendJoin("id" in who ? {id: who.id} : {name});
        show("name confirm", () => screens.createConfirmScreen(texts, onConfirm, showNameScreen));
        say("");
    }
}

/** @param {{id: string} | {name: string}} identity */
function sendJoin(identity) {
    if (isOnline) {
        say(words.sending);
        link.send({type: "join", ...identity});
    }
}

function confirmDisown() {
    if (!seat)
        return;
    const texts = {title: fill(words.disownTitle, seat.you.name), hint: words.disownHint, confirm: words.disown,
                   cancel: words.cancel};
    const onCancel = () => seat && follow(seat.lesson, seat.you);
    show("name disown", () => screens.createConfirmScreen(texts, () => link.send({type: "disown"}), onCancel));
}

/** @param {string} value */
function keepToken(value) {
    token = value;
    remember("token", value);
    keepUnsent(null);
}

/** @param {Vote | null} vote */
function keepUnsent(vote) {
    unsent = vote;
    remember("unsent", JSON.stringify(vote));
}

/**
 * @param {string} reason
 * @param {string} message In the game's language.
 */
function refused(reason, message) {
    const sentence = /** @type {Record<string, string>} */ (words.refusals)[reason] || message;
    if (reason === "replaced") {
        leave(words.elsewhere, words.useHere);
    } else if (reason === "token" || reason === "freed" || reason === "removed") {
        seat = null;
        keepToken("");
        if (reason === "token")
            knock("");
        else
            leave(sentence, words.join);
    } else if (reason === "code") {
        code = "";
        knock(sentence);
        /** @type {HTMLInputElement} */ (part("code")).select();
    } else if (reason !== "message") {
        if (screenName === "name confirm")
            showNameScreen();
        keepUnsent(null);
        markAnswer();
        say(sentence, "bad");
    }
}

/**
 * @param {string} why
 * @param {string} wayBack
 */
function leave(why, wayBack) {
    link.stop();
    show(`left ${why}`, () => screens.noticeScreen(why, wayBack, () => link.connect()));
    say("");
}

/**
 * @param {Lesson} lesson
 * @param {You} you
 */
function follow(lesson, you) {
    const isThisVote = unsent && unsent.number === lesson.number && unsent.vote === lesson.vote;
    const wasLate = unsent && isThisVote && lesson.phase !== "voting" && !isSame(unsent.answer, latest(you));
    if (!isThisVote || lesson.phase !== "voting")
        keepUnsent(null);
    const buildScreen = () => [...screenOf(lesson, you), screens.createIdentityFooter(lesson, you, confirmDisown)];
    if (show(`${lesson.phase} ${lesson.number} ${lesson.vote} ${you.guest} ${you.name}`, buildScreen) ||
        (!unsent && latest(you).length === 0 && !(lesson.question && lesson.question.several)))
        markAnswer();
    report();
    if (unsent)
        link.send(unsent);
    if (wasLate)
        say(words.refusals.voteClosed, "bad");
    if (lesson.ending)
        link.stop();
}

/**
 * @param {Lesson} lesson
 * @param {You} you
 */
function screenOf(lesson, you) {
    if (lesson.ending)
        return screens.endScreen(lesson, lesson.ending, you, () => location.assign("/"));
    if (lesson.question && lesson.reveal)
        return screens.revealScreen(lesson, lesson.question, lesson.reveal, you);
    if (lesson.question)
        return screens.votingScreen(lesson, lesson.question, you, choose, report);
    return screens.waitingScreen(lesson, you);
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
const isSame = (one, other) => String(one) === String(other);

/** @param {You} you */
const latest = you => you.answers[you.answers.length - 1] || [];

/** @param {number[]} answer */
function choose(answer) {
    if (!seat || answer.length === 0) {
        say(words.refusals.answer, "bad");
        return;
    }
    /** @type {Vote} */
    const vote = {type: "vote", number: seat.lesson.number, vote: seat.lesson.vote, answer};
    keepUnsent(vote);
    link.send(vote);
    markAnswer();
    say(isOnline ? words.sending : words.offline, isOnline ? "" : "bad");
}

function markAnswer() {
    if (seat && seat.lesson.phase === "voting")
        screens.markChosen(unsent ? unsent.answer : latest(seat.you));
    else if (seat)
        screens.markChosen(screens.standing(seat.you));
}

/** Says what became of the answer. It counts as sent only once the game has it on disk. */
function report() {
    if (!seat)
        return;
    const {lesson, you} = seat;
    if (unsent && you.stored && isSame(unsent.answer, latest(you)))
        keepUnsent(null);
    const isSeveral = lesson.question && lesson.question.several;
    const counted = letters(screens.standing(you));
    if (!isOnline)
        say(words.offline, "bad");
    else if (!lesson.question || lesson.reveal)
        say("");
    else if (unsent || !you.stored)
        say(words.sending);
    else if (lesson.phase === "closed")
        say(counted ? fill(words.closed, counted) : words.closedNone);
    else if (isSeveral && !isSame(screens.ticks(), latest(you)))
        say(words.unsent, "spoken");
    else if (latest(you).length > 0)
        say(fill(words.sent, counted), "good");
    else
        say("");
}

window.addEventListener("hashchange", () => location.reload());
show("connecting", () => []);
say(words.connecting);
link.connect();
