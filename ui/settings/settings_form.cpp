#include "ui/settings/settings_form.h"

#include "ui/sound/volume.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"

#include <QSlider>

namespace duelo {

SettingsForm::SettingsForm() : m_grid(new Grid(20, 10))
{
    setLayout(m_grid);
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(1, 3);
    const Looks now = Theme::looks();
    Volume &volume = Volume::instance();
    QSlider *music = addSlider(tr("Music"), volume.music());
    QSlider *effects = addSlider(tr("Sound effects"), volume.effects());
    for (const QSlider *slider : {music, effects})
        connect(slider, &QSlider::valueChanged, this,
                [=, &volume] { volume.set(music->value(), effects->value(), volume.isMuted()); });
    setFocusProxy(music);

    const int size = static_cast<int>(std::ranges::find(Looks::TextSizes, now.textSize()) - Looks::TextSizes.begin());
    m_textSize = addChoice(tr("Text size"), {tr("Normal"), tr("Large"), tr("Largest")}, size);
    m_contrast = addChoice(tr("Contrast"), {tr("Usual colours"), tr("High contrast")}, now.highContrast() ? 1 : 0);
    m_motion = addChoice(tr("Motion"), {tr("Animated"), tr("Reduced motion")}, now.reducedMotion() ? 1 : 0);
}

void SettingsForm::addRow(const QString &caption, QWidget *control)
{
    const int row = m_grid->count() / 2;
    m_grid->addWidget(new Label(caption, 18, QFont::DemiBold), row, 0);
    m_grid->addWidget(control, row, 1);
}

QSlider *SettingsForm::addSlider(const QString &caption, int value)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(caption);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(value);
    addRow(caption, slider);
    return slider;
}

ChoiceRow *SettingsForm::addChoice(const QString &caption, const QStringList &labels, int current)
{
    auto *row = new ChoiceRow(caption, labels);
    row->setCurrent(current);
    connect(row, &ChoiceRow::chosen, this, &SettingsForm::applyLooks);
    addRow(caption, row);
    return row;
}

void SettingsForm::applyLooks()
{
    Looks looks;
    looks.setTextSize(Looks::TextSizes.at(m_textSize->current()));
    looks.setHighContrast(m_contrast->current() == 1);
    looks.setReducedMotion(m_motion->current() == 1);
    Theme::instance().setLooks(looks);
}

} // namespace duelo
