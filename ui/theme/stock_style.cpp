#include "ui/theme/stock_style.h"

#include "core/files/text/text_utils.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QPalette>
#include <QRegularExpression>

namespace duelo {
namespace {

// "@Name" is a Tone, and "12u" is a length in design units.
const char *const StockSheet = R"(
QLineEdit, QPlainTextEdit, QComboBox {
    background: @Shade; border: 2u solid @Line; border-radius: 10u; padding: 9u 12u;
    selection-background-color: @Gold; selection-color: @Ink; }
QLineEdit[invalid="true"] { border-color: @Wrong; }
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus { background: @Focus; border-color: @Text; }
QComboBox { combobox-popup: 0; color: @Text; }
QComboBox::drop-down { border: none; width: 32u; }
QComboBox::down-arrow { image: url(:/art/controls/down.png); width: 16u; height: 16u; }
QAbstractItemView {
    background: @Sunken; alternate-background-color: @Panel; color: @Text; border: 2u solid @Panel;
    border-radius: 8u; gridline-color: @Panel; outline: none; selection-background-color: @Gold; selection-color: @Ink; }
QAbstractItemView:focus { border-color: @Text; }
QAbstractItemView::item { padding: 5u 8u; }
QAbstractItemView::item:selected { background: @Gold; color: @Ink; }
QHeaderView { background: @Shade; border: none; border-radius: 0; }
QHeaderView::section, QTableCornerButton::section { background: @Shade; color: @Muted; border: none; padding: 7u 8u; }
QScrollBar { background: @Shade; border-radius: 5u; }
QScrollBar:vertical { width: 18u; margin-left: 6u; }
QScrollBar:horizontal { height: 18u; margin-top: 6u; }
QScrollBar::handle { background: @Line; border-radius: 5u; }
QScrollBar::handle:vertical { min-height: 36u; }
QScrollBar::handle:horizontal { min-width: 36u; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QSlider { min-height: 36u; border: 2u solid transparent; border-radius: 10u; padding: 0 6u; }
QSlider:focus { border-color: @Text; background: @Focus; }
QSlider::groove:horizontal { background: @Shade; height: 10u; border: 1u solid @Line; border-radius: 4u; }
QSlider::sub-page:horizontal { background: @Gold; border-radius: 4u; }
QSlider::handle:horizontal { background: @Card; width: 26u; margin: -8u 0; border-radius: 11u; }
QProgressBar { background: @Shade; border: 2u solid @Line; border-radius: 8u; padding: 3u; }
QProgressBar::chunk { background: @Gold; border-radius: 3u; }
QMenuBar { background: @Shade; color: @Text; padding: 3u 12u; }
QMenuBar::item { padding: 6u 14u; border-radius: 8u; background: transparent; }
QMenu { background: @Panel; color: @Text; border: 1u solid @Line; padding: 6u; }
QMenu::item { padding: 8u 24u; border-radius: 6u; }
QMenu::item:disabled { color: @Line; }
QMenuBar::item:selected, QMenu::item:selected { background: @Gold; color: @Ink; }
QToolTip { background: @Card; color: @Ink; border: none; padding: 6u; }
QFileDialog QAbstractItemView::item { padding: 5u 0; }
QFileDialog QPushButton { background: @Panel; border: 2u solid @Line; border-radius: 18u; padding: 8u 18u; }
QFileDialog QPushButton:focus { background: @Focus; border-color: @Text; }
QFileDialog QToolButton { background: @Chip; border-radius: 6u; padding: 4u; }
)";

QString stockSheet()
{
    static const QHash<QString, Tone> tones = {{"Shade", Tone::Shade}, {"Panel", Tone::Panel}, {"Sunken", Tone::Sunken},
                                               {"Focus", Tone::Focus}, {"Line", Tone::Line},   {"Text", Tone::Text},
                                               {"Muted", Tone::Muted}, {"Card", Tone::Card},   {"Chip", Tone::Chip},
                                               {"Ink", Tone::Ink},     {"Gold", Tone::Gold},   {"Wrong", Tone::Wrong}};
    static const QRegularExpression token(R"(@(\w+)|(\d+)u\b)");
    return replaceMatches(StockSheet, token, [](const QRegularExpressionMatch &match) {
        return match.hasCaptured(1) ? Theme::color(tones.value(match.captured(1))).name()
                                    : QString::number(Theme::px(match.captured(2).toInt())) + "px";
    });
}

} // namespace

void applyStockStyle()
{
    QPalette palette(Theme::color(Tone::Panel), Theme::color(Tone::Ground));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, Theme::color(Tone::Text));
    palette.setColor(QPalette::Base, Theme::color(Tone::Shade));
    palette.setColor(QPalette::AlternateBase, Theme::color(Tone::Panel));
    palette.setColor(QPalette::PlaceholderText, Theme::color(Tone::Muted, 200));
    palette.setColor(QPalette::Highlight, Theme::color(Tone::Gold));
    palette.setColor(QPalette::HighlightedText, Theme::color(Tone::Ink));
    QApplication::setPalette(palette);
    QApplication::setFont(Theme::font(17));
    const bool isFirst = qApp->styleSheet().isEmpty();
    qApp->setStyleSheet(stockSheet());
    // The first style sheet brings back the fonts that Windows has for menus and lists.
    if (isFirst)
        QApplication::setFont(Theme::font(17));
}

} // namespace duelo
