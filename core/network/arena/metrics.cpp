#include "core/network/arena/metrics.h"

#include <QTextStream>

namespace duelo {
namespace {

void declareMetric(QTextStream &out, const char *name, const char *type, const char *help)
{
    out << "# HELP " << name << ' ' << help << "\n# TYPE " << name << ' ' << type << '\n';
}

void writeRegistryMetrics(QTextStream &out, const ArenaRegistry &registry)
{
    std::map<std::pair<QString, QString>, int> characters;
    for (const ArenaCharacter &character : registry.getCharacters())
        ++characters[{character.getProfessionName(), character.getStatusName()}];
    declareMetric(out, "duelo_characters", "gauge", "Characters, by profession and status.");
    for (const QString &profession : ArenaCharacter::getProfessionNames()) {
        for (const char *status : {"alive", "dead"}) {
            out << "duelo_characters{profession=\"" << profession << "\",status=\"" << status << "\"} "
                << characters[{profession, status}] << '\n';
        }
    }

    std::map<QString, int> battles;
    for (const ArenaBattle &battle : registry.getBattles())
        ++battles[battle.getStatusName()];
    declareMetric(out, "duelo_battles", "gauge", "Battles, by status.");
    for (const char *status : {"closed", "active", "finished"})
        out << "duelo_battles{status=\"" << status << "\"} " << battles[status] << '\n';
}

} // namespace

void Metrics::recordRequest(const QString &method, const QString &route, int status, double seconds)
{
    // A client can send any token as a method, and each distinct label value would add a permanent series.
    static const QStringList knownMethods = {"GET", "POST", "PATCH", "PUT", "DELETE", "HEAD", "OPTIONS"};
    const QString labels = QStringLiteral(R"(method="%1",route="%2",status="%3")")
                               .arg(knownMethods.contains(method) ? method : "other", route, QString::number(status));
    Series &series = m_series[labels];
    ++series.count;
    series.seconds += seconds;
    for (size_t bucket = 0; bucket < BucketBounds.size(); ++bucket)
        series.bucketCounts.at(bucket) += seconds <= BucketBounds.at(bucket) ? 1 : 0;
}

QByteArray Metrics::formatMetrics(const ArenaRegistry &registry) const
{
    QString text;
    QTextStream out(&text);
    out.setRealNumberPrecision(12);
    writeRegistryMetrics(out, registry);

    declareMetric(out, "duelo_http_requests_total", "counter", "Requests answered.");
    for (const auto &[labels, series] : m_series)
        out << "duelo_http_requests_total{" << labels << "} " << series.count << '\n';

    const char *const duration = "duelo_http_request_duration_seconds";
    declareMetric(out, duration, "histogram", "Time taken to answer a request.");
    for (const auto &[labels, series] : m_series) {
        for (size_t bucket = 0; bucket < BucketBounds.size(); ++bucket) {
            out << duration << "_bucket{" << labels << ",le=\"" << BucketBounds.at(bucket) << "\"} "
                << series.bucketCounts.at(bucket) << '\n';
        }
        out << duration << "_bucket{" << labels << ",le=\"+Inf\"} " << series.count << '\n'
            << duration << "_sum{" << labels << "} " << series.seconds << '\n'
            << duration << "_count{" << labels << "} " << series.count << '\n';
    }
    return text.toUtf8();
}

} // namespace duelo
