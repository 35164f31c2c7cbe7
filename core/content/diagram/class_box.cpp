#include "core/content/diagram/class_box.h"

namespace duelo {
namespace {

constexpr double SidePadding = 0.5;
constexpr double HeadingPadding = 0.35;
constexpr double CompartmentPadding = 0.22;
constexpr double MinBoxWidth = 4.6;

} // namespace

ClassBox::ClassBox(const DiagramClass &diagramClass) : m_size(MinBoxWidth, HeadingPadding)
{
    if (!diagramClass.getStereotypes().isEmpty())
        addLine(m_heading, QChar(0xAB) + diagramClass.getStereotypes().join(", ") + QChar(0xBB), DiagramText::Plain);
    addLine(m_heading, diagramClass.getName(),
            DiagramText::Bold | (diagramClass.isAbstract() ? DiagramText::Italic : 0));
    m_size.rheight() += HeadingPadding;

    const bool keepsEmptyCompartments = !diagramClass.getMembers().isEmpty() &&
                                        !diagramClass.getStereotypes().contains("interface") &&
                                        !diagramClass.getStereotypes().contains("enumeration");
    for (const bool isMethodCompartment : {false, true}) {
        QList<ClassMember> members = diagramClass.getMembers();
        members.removeIf(
            [isMethodCompartment](const ClassMember &member) { return member.isMethod() != isMethodCompartment; });
        if (members.isEmpty() && !keepsEmptyCompartments)
            continue;
        m_dividers.append(m_size.height());
        m_size.rheight() += CompartmentPadding;
        for (const ClassMember &member : members) {
            addLine(m_members, member.getText(),
                    (member.isStatic() ? DiagramText::Underlined : 0) |
                        (member.isAbstract() ? DiagramText::Italic : 0));
        }
        m_size.rheight() += CompartmentPadding;
    }
}

void ClassBox::addLine(QList<DiagramText> &lines, const QString &text, int style)
{
    lines.append(DiagramText(text, {SidePadding, m_size.height()}, style));
    m_size = m_size.expandedTo({lines.last().getBox().right() + SidePadding, lines.last().getBox().bottom()});
}

QList<DiagramText> ClassBox::layOutTexts(const QRectF &frame) const
{
    const double extraHeight = m_dividers.isEmpty() ? frame.height() - m_size.height() : 0;
    QList<DiagramText> texts;
    for (DiagramText line : m_heading) {
        line.translate({frame.center().x() - line.getBox().center().x(), frame.top() + extraHeight / 2});
        texts.append(line);
    }
    for (DiagramText line : m_members) {
        line.translate(frame.topLeft());
        texts.append(line);
    }
    return texts;
}

} // namespace duelo
