#include "app/game/report/report_presenter.h"

#include "app/game/shared/file_prompt.h"
#include "core/formats/reports/report_formats.h"
#include "ui/report/identities_screen.h"
#include "ui/report/report_screen.h"
#include "ui/widgets/choice_row.h"
#include "ui/window/dialog.h"

namespace duelo {

/** Duplicates are searched among all players, since a student's second id is seldom in the class. */
bool ReportPresenter::refresh(ReportScreen &screen)
{
    const std::optional<Results> allResults = m_errors.check(m_resultsRepository.load());
    const std::optional<Results> classResults =
        m_classChoice.getClassId().isNull() ? allResults
                                            : m_errors.check(m_resultsRepository.loadClass(m_classChoice.getClassId()));
    if (!allResults || !classResults)
        return false;
    m_allResults = *allResults;
    m_lookalikes = DuplicateCandidate::findAll(m_allResults);
    screen.present(*classResults, m_classChoice.getLabel(), static_cast<int>(m_lookalikes.size()));
    return true;
}

void ReportPresenter::showReport()
{
    auto *screen = new ReportScreen;
    connect(screen, &Screen::returned, this, [this, screen] { refresh(*screen); });
    connect(screen, &ReportScreen::saveRequested, this, [this, screen] { askFormat(*screen); });
    connect(screen, &ReportScreen::identitiesRequested, this, &ReportPresenter::showIdentities);
    if (refresh(*screen))
        m_navigator.push(screen);
    else
        delete screen;
}

void ReportPresenter::askFormat(ReportScreen &screen)
{
    auto *dialog =
        new Dialog(&screen, "chart", tr("Save the report"),
                   screen.report().getScopeText() + '\n' + tr("The report holds no e-mail, phone or birth date."));
    auto *formats = new ChoiceRow(tr("Format"));
    for (const auto &format : getAllReportFormats())
        formats->add(new Button(format->getName()));
    dialog->body()->addWidget(formats);
    dialog->setBoxWidth(780);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addButton(tr("Save"), Button::Look::Main, [this, &screen, formats] {
        const auto format = getAllReportFormats().at(formats->current());
        FilePrompt(&screen, tr("Save the report"))
            .saveFile(tr("report-%1").arg(QDate::currentDate().toString(Qt::ISODate)), format->getName(),
                      format->getExtension(),
                      [&screen, format](const QString &path) { format->save(screen.report(), path); });
    });
    dialog->open();
}

void ReportPresenter::showIdentities()
{
    auto *screen = new IdentitiesScreen;
    connect(screen, &IdentitiesScreen::decided, this,
            [this, screen](const QList<DuplicateCandidate> &pairs, bool isSamePerson) {
                if (!m_errors.check(m_resultsRepository.saveDecisions(pairs, isSamePerson)))
                    return;
                for (const DuplicateCandidate &pair : pairs)
                    m_allResults.setIdentityDecision(pair.getFirst().getId(), pair.getSecond().getId(), isSamePerson);
                m_lookalikes = DuplicateCandidate::findAll(m_allResults);
                screen->present(m_allResults, m_lookalikes);
            });
    m_navigator.push(screen);
    screen->present(m_allResults, m_lookalikes);
}

} // namespace duelo
