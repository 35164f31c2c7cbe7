// All that the page says. It speaks the browser's language if it can, else the game's.

const english = {
    joinTitle: "Join the class",
    codeLabel: "The code on the projector",
    join: "Join",
    whoTitle: "Who are you?",
    pickLabel: "Your name",
    pickNone: "Pick from the list",
    nicknameLabel: "Your nickname",
    otherLabel: "Not on the list? Type a nickname",
    confirmTitle: "Are you %1?",
    confirmHint: "Your answers will count for this name.",
    confirm: "That's me",
    notMe: "That's not me",
    guestTitle: "Join as %1?",
    guestNotice: "This nickname is not on the class list, so it earns no mark. The teacher can link it to your name.",
    guestConfirm: "Join without a mark",
    backToList: "Back to the list",
    seatedAs: "You joined as %1.",
    disownTitle: "Give back the name %1?",
    disownHint: "Your answers so far go with you to the name that you pick next.",
    disown: "Give the name back",
    cancel: "Cancel",
    welcome: "You are in, %1!",
    yourSide: "You fight for %1.",
    waitStart: "The first question is on its way. Keep this page open.",
    question: "Question %1 of %2",
    double: "Counts double",
    secondVote: "Second vote",
    discuss: "Discuss with a classmate and vote again. If you do not, your first answer stands: %1.",
    discussNew: "Discuss with a classmate and vote.",
    tickAll: "Tick all that are right, then send.",
    send: "Send answer",
    sending: "Sending…",
    sent: "Answer %1 sent. You may change it.",
    unsent: "Your ticks are not sent yet.",
    closed: "The vote is closed. Your answer: %1.",
    closedNone: "The vote is closed. You did not answer.",
    right: "You got it right!",
    wrong: "Not this time.",
    unanswered: "You did not answer.",
    key: "Right answer: %1",
    isKey: "Right answer",
    isYours: "Your answer",
    strikes: "Your side dealt %1 and took %2.",
    why: "Why",
    won: "Your side won!",
    lost: "%1 won.",
    draw: "It is a draw!",
    score: "You got %1 of %2 right at the first vote.",
    best: "Best of the class",
    another: "Join another class",
    life: "Life of %1",
    picture: "Picture",
    connecting: "Connecting…",
    offline: "No signal. Trying again: your seat is kept.",
    elsewhere: "Your seat is open in another tab.",
    useHere: "Use it here",
    refusals: {
        code: "That is not the code. Look at the projector and try again.",
        nickname: "Type a nickname of 1 to 24 characters.",
        pick: "Pick your name from the list, or type a nickname.",
        nameInUse: "This name is in use. Choose another, or ask the teacher to free it.",
        nameInClass: "A student of the class has this name. Pick it from the list, or type another.",
        doorClosed: "The door is closed. Ask the teacher to open it.",
        full: "The room is full. Answer together with someone.",
        askTeacher: "Ask the teacher to change your name.",
        over: "This class is over.",
        freed: "The teacher freed your name. Join again.",
        removed: "The teacher took you out of the class.",
        answer: "Choose at least one alternative.",
        voteClosed: "The vote closed before your answer arrived.",
        tooManyChanges: "You have changed this answer too many times. The last one stands.",
    },
};

/** @type {typeof english} */
const portuguese = {
    joinTitle: "Entre na aula",
    codeLabel: "Código que está no projetor",
    join: "Entrar",
    whoTitle: "Quem é você?",
    pickLabel: "Seu nome",
    pickNone: "Escolha na lista",
    nicknameLabel: "Seu apelido",
    otherLabel: "Não está na lista? Digite um apelido",
    confirmTitle: "Você é %1?",
    confirmHint: "Suas respostas vão contar para este nome.",
    confirm: "Sou eu",
    notMe: "Não sou eu",
    guestTitle: "Entrar como %1?",
    guestNotice: "Este apelido não está na lista da turma e não vale nota. O professor pode vinculá-lo ao seu nome.",
    guestConfirm: "Entrar sem nota",
    backToList: "Voltar à lista",
    seatedAs: "Você entrou como %1.",
    disownTitle: "Devolver o nome %1?",
    disownHint: "Suas respostas até aqui vão com você para o nome que escolher em seguida.",
    disown: "Devolver o nome",
    cancel: "Cancelar",
    welcome: "Você entrou, %1!",
    yourSide: "Você luta por %1.",
    waitStart: "A primeira pergunta já vem. Deixe esta página aberta.",
    question: "Pergunta %1 de %2",
    double: "Vale o dobro",
    secondVote: "Segunda votação",
    discuss: "Discuta com um colega e vote de novo. Se não votar, vale sua primeira resposta: %1.",
    discussNew: "Discuta com um colega e vote.",
    tickAll: "Marque todas as corretas e envie.",
    send: "Enviar resposta",
    sending: "Enviando…",
    sent: "Resposta %1 enviada. Pode mudar.",
    unsent: "O que você marcou ainda não foi enviado.",
    closed: "Votação encerrada. Sua resposta: %1.",
    closedNone: "Votação encerrada. Você não respondeu.",
    right: "Você acertou!",
    wrong: "Não foi desta vez.",
    unanswered: "Você não respondeu.",
    key: "Resposta certa: %1",
    isKey: "Resposta certa",
    isYours: "Sua resposta",
    strikes: "Seu lado causou %1 e sofreu %2.",
    why: "Por quê",
    won: "Seu lado venceu!",
    lost: "%1 venceu.",
    draw: "Empate!",
    score: "Você acertou %1 de %2 na primeira votação.",
    best: "Destaques da turma",
    another: "Entrar em outra aula",
    life: "Vida de %1",
    picture: "Imagem",
    connecting: "Conectando…",
    offline: "Sem sinal. Tentando de novo: seu lugar está guardado.",
    elsewhere: "Seu lugar está aberto em outra aba.",
    useHere: "Usar aqui",
    refusals: {
        code: "Esse não é o código. Confira no projetor e tente de novo.",
        nickname: "Digite um apelido de 1 a 24 caracteres.",
        pick: "Escolha seu nome na lista ou digite um apelido.",
        nameInUse: "Esse nome já está em uso. Escolha outro ou peça ao professor para liberá-lo.",
        nameInClass: "Alguém da turma tem esse nome. Escolha-o na lista ou digite outro.",
        doorClosed: "A porta está fechada. Peça ao professor para abri-la.",
        full: "A sala está cheia. Responda junto com um colega.",
        askTeacher: "Peça ao professor para trocar seu nome.",
        over: "Esta aula já terminou.",
        freed: "O professor liberou seu nome. Entre de novo.",
        removed: "O professor tirou você da aula.",
        answer: "Marque pelo menos uma alternativa.",
        voteClosed: "A votação fechou antes de sua resposta chegar.",
        tooManyChanges: "Você já mudou esta resposta muitas vezes. Vale a última.",
    },
};

/** The language of the game, which is that of its characters' names and most likely that of the questions. */
export const gameLanguage = document.documentElement.lang;

const isPortuguese = (/^(pt|en)\b/i.test(navigator.language) ? navigator.language : gameLanguage).startsWith("pt");
document.documentElement.lang = isPortuguese ? "pt-BR" : "en";

export const words = isPortuguese ? portuguese : english;

/**
 * Puts values in place of %1 and %2.
 * @param {string} sentence
 * @param {...(string | number)} values
 */
export function fill(sentence, ...values) {
    return sentence.replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

/**
 * Such as "A, C".
 * @param {number[]} places
 */
export function letters(places) {
    return places.map(place => "ABCDEFGHIJ"[place]).join(", ");
}
