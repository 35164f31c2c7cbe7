// The half of QuestionForm that builds its widgets and wires them.

#include "ui/editor/alternative_row.h"
#include "ui/editor/filing_fields.h"
#include "ui/editor/question_box.h"
#include "ui/editor/question_form.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/scroll_pane.h"

#include <QApplication>

namespace duelo {
namespace {

Label *formCaption(const QString &text)
{
    return new Label(text, 14, QFont::Bold, Tone::Muted);
}

Label *formProblem()
{
    return new Label({}, 14, QFont::DemiBold, Tone::Gold);
}

Button *formButton(const QString &label)
{
    return new Button(label, Button::Look::Quiet, 13);
}

Button *addInsertButton(HBox &bar, const QString &label, const QString &name, Qt::Key key)
{
    Button *button = formButton(label);
    button->setAccessibleName(name);
    button->setShortcut(Qt::CTRL | key);
    button->setToolTip(name + " (" + button->shortcut().toString(QKeySequence::NativeText) + ')');
    bar.addWidget(button);
    return button;
}

} // namespace

QuestionForm::QuestionForm(PictureLookup lookup)
    : Surface(Tone::Sunken, 12, 6), m_lookup(std::move(lookup)), m_fields(new ScrollPane(4)),
      m_statement(new QuestionBox(tr("Statement"), tr("Put short code between `backticks`"), 2)),
      m_statementProblem(formProblem()),
      m_makeListing(new Button(tr("This looks like code: make it a listing"), Button::Look::Plain, 13)),
      m_kind(new Picker(tr("Kind of question"))), m_keyCaption(formCaption({})), m_shapeProblem(formProblem()),
      m_addRow(formButton(tr("Add alternative"))), m_keepOrder(formButton(tr("Keep this order"))),
      m_explanation(new QuestionBox(tr("Explanation"), tr("Shown after the answer"))),
      m_explanationProblem(formProblem()), m_filing(new FilingFields),
      m_tabHint(new Label(tr("In code, Tab indents. Ctrl+Tab leaves the field."), 13, QFont::DemiBold, Tone::Cyan)),
      m_lastUsed(m_statement)
{
    column()->addLayout(buildInsertBar());
    column()->addWidget(filling(m_fields), 1);
    column()->addWidget(m_tabHint);
    m_tabHint->hide();
    buildFields();
    connectFields();
    restyle();
    connect(&Theme::instance(), &Theme::changed, this, &QuestionForm::restyle);
}

/** It stays in view while the fields scroll. */
QLayout *QuestionForm::buildInsertBar()
{
    auto *bar = new HBox(6, {nullptr, formCaption(tr("Insert"))});
    const Button *listing = addInsertButton(*bar, tr("Code"), tr("Insert code"), Qt::Key_L);
    const Button *diagram = addInsertButton(*bar, tr("Diagram"), tr("Insert a class diagram"), Qt::Key_G);
    const Button *picture = addInsertButton(*bar, tr("Picture…"), tr("Insert a picture"), Qt::Key_I);
    connect(listing, &Button::clicked, this,
            [this] { m_lastUsed->insertFence(m_draft.getLanguage().isEmpty() ? "java" : m_draft.getLanguage(), {}); });
    connect(diagram, &Button::clicked, this, [this] {
        const QString starter = "classDiagram\nclass %1 {\n    -%4: String\n    +%5() String\n}\n%1 <|-- %2\n%3 --> %1";
        m_lastUsed->insertFence("mermaid", starter.arg(tr("Animal"), tr("Cat"), tr("Owner"), tr("name"), tr("sound")));
    });
    connect(picture, &Button::clicked, this, &QuestionForm::pictureRequested);
    return bar;
}

void QuestionForm::buildFields()
{
    for (const QuestionKind *kind : QuestionKind::getAll())
        m_kind->addItem(kind->getName());
    m_keepOrder->setCheckable(true);
    m_keepOrder->setAccessibleDescription(tr("The alternatives are never shuffled"));
    m_keepOrder->setToolTip(m_keepOrder->accessibleDescription());
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    VBox *fields = m_fields->column();
    fields->setPadding({0, 0, 2, 0});
    fields->addWidget(formCaption(tr("Statement")));
    fields->addWidget(m_statement);
    fields->addWidget(m_statementProblem);
    fields->addWidget(m_makeListing);
    fields->addLayout(new HBox(10, {m_kind, {m_keyCaption, 1}}));
    for (int place = 0; place < Question::MaxAlternatives; ++place)
        addRow(place);
    fields->addWidget(m_shapeProblem);
    fields->addLayout(new HBox(6, {m_addRow, nullptr, m_keepOrder}));
    fields->addWidget(formCaption(tr("Explanation")));
    fields->addWidget(m_explanation);
    fields->addWidget(m_explanationProblem);
    fields->addWidget(m_filing);
    fields->addStretch();
}

void QuestionForm::addRow(int place)
{
    auto *row = new AlternativeRow(place);
    m_rows.append(row);
    m_fields->column()->addWidget(row);
    watch(&row->box(), place);
    connect(&row->key(), &Button::clicked, this, [this, place] { pressKey(place); });
    connect(&row->removal(), &Button::clicked, this, [this, place] { removeAlternative(place); });
}

void QuestionForm::connectFields()
{
    watch(m_statement, StatementField);
    watch(m_explanation, ExplanationField);
    connect(qApp, &QApplication::focusChanged, this, &QuestionForm::followCursor);
    connect(m_kind, &Picker::activated, this, [this](int index) { changeKind(*QuestionKind::getAll()[index]); });
    connect(m_makeListing, &Button::clicked, this, &QuestionForm::convertCodeToListings);
    connect(m_addRow, &Button::clicked, this, &QuestionForm::addAlternative);
    connect(m_keepOrder, &Button::clicked, this, [this](bool on) {
        m_draft.setFixedOrder(on);
        showChange();
    });
    connect(m_filing, &FilingFields::topicEdited, this, [this](const QString &topic) {
        const QString former = m_draft.getTopic();
        m_draft.setTopic(topic);
        if (m_draft.getTopic() != former)
            emit edited(m_draft, TopicField);
    });
    connect(m_filing, &FilingFields::chosen, this, [this](int level, const QString &language) {
        m_draft.setLevel(level);
        m_draft.setLanguage(language);
        showChange();
    });
}

void QuestionForm::watch(QuestionBox *box, int field)
{
    connect(box, &QuestionBox::edited, this, [this, field](const QString &text) { setText(field, text); });
    connect(box, &QuestionBox::cursorPositionChanged, this, &QuestionForm::followCursor);
    // A drop does not move the focus first.
    connect(box, &QuestionBox::pictureFileGiven, this, [this, box](const QString &path) {
        m_lastUsed = box;
        insertPictureFile(path);
    });
    connect(box, &QuestionBox::pictureGiven, this, [this, box](const QByteArray &bytes) {
        m_lastUsed = box;
        insertPicture([bytes] { return bytes; }, tr("Describe the picture"));
    });
}

/** The fields are smaller than those of other forms, so that a plain question shows whole. */
void QuestionForm::restyle()
{
    setStyleSheet(QString("QPlainTextEdit, QComboBox { font-size: %1px; padding: %2px %3px; }")
                      .arg(Theme::font(15).pixelSize())
                      .arg(Theme::px(6))
                      .arg(Theme::px(8)));
}

void QuestionForm::followCursor()
{
    auto *box = qobject_cast<QuestionBox *>(QApplication::focusWidget());
    if (box && isAncestorOf(box))
        m_lastUsed = box;
    m_tabHint->setVisible(box == m_lastUsed && box->isInListing());
    // Queued, so that the field has grown to its new text.
    if (box == m_lastUsed && QApplication::mouseButtons() == Qt::NoButton)
        QMetaObject::invokeMethod(this, &QuestionForm::scrollToCursor, Qt::QueuedConnection);
}

void QuestionForm::scrollToCursor()
{
    if (!m_lastUsed->hasFocus())
        return;
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QPoint at = m_lastUsed->viewport()->mapTo(m_fields->widget(), m_lastUsed->cursorRect().center());
    m_fields->ensureVisible(at.x(), at.y(), 0, Theme::px(40));
}

} // namespace duelo
