#include "harness/report.h"

#include <cstdio>
#include <fstream>
#include <map>
#include <stdexcept>

#include "harness/options.h"
#include "harness/text.h"

namespace bench::report {
namespace {

enum Channel : char { table_line = '\1', csv_line = '\2', outcome = '\3' };

std::ofstream csv;
std::string suite;
std::map<std::string, int> tally;

void print(const std::string &line) {
    std::puts(line.c_str());
    std::fflush(stdout);
}

void emit(Channel channel, const std::string &text) {
    if (options().child)
        print(static_cast<char>(channel) + text);
    else if (channel == table_line)
        print(text);
    else if (channel == outcome)
        ++tally[text];
    else if (csv.is_open())
        csv << text << std::endl;
}

std::string verdict(const Row &row) {
    if (!row.target.is_set()) return "";
    if (std::isnan(row.score)) return "skipped";
    return row.target.is_met_by(row.score) ? "met" : "MISSED";
}

std::string target_text(Target target) {
    if (std::isfinite(target.lowest)) return format(">=%g", target.lowest);
    return target.is_set() ? format("<=%g", target.highest) : "";
}

std::string figure(double value, const std::string &unit) {
    if (std::isnan(value)) return "-";
    if (unit != "s") return format("%.1f %s", value, unit.c_str());
    if (value < 1e-3) return format("%.4g us", value * 1e6);
    return value < 1 ? format("%.4g ms", value * 1e3) : format("%.4g s", value);
}

void print_columns(const std::vector<std::string> &cells) {
    constexpr int widths[] = {-35, 9, 9, 9, 8, -8, -6, 0};
    std::string line;
    for (size_t i = 0; i < cells.size(); ++i) line += format("%*s ", widths[i], cells[i].c_str());
    note(line.erase(line.find_last_not_of(' ') + 1));
}

void print_row(const Row &row, const std::string &remark = "") {
    print_columns({row.work, figure(row.ours, row.unit), figure(row.vendor, row.unit),
                   figure(row.magma, row.unit),
                   std::isnan(row.score) ? "-" : format("%.3f", row.score), row.metric,
                   target_text(row.target), verdict(row) + remark});
}

void record(const Row &row) {
    const auto number = [](double value) { return std::isnan(value) ? "" : format("%.6g", value); };
    std::string line = suite + ",\"" + row.work + '"';
    for (const std::string &cell :
         {row.unit, number(row.ours), number(row.vendor), number(row.magma), row.metric,
          number(row.score), target_text(row.target), verdict(row)})
        line += ',' + cell;
    emit(csv_line, line);
    emit(outcome, verdict(row));
}

void without_figures(const std::string &result, const std::string &reason) {
    note("  " + result + ": " + reason);
    emit(csv_line, suite + ",,,,,,,,," + result);
    emit(outcome, result);
}

}  // namespace

void open_csv(const std::string &path) {
    csv.open(path);
    if (!csv) throw std::runtime_error("cannot write " + path);
    emit(csv_line, "suite,work,unit,magmars,vendor,magma,metric,score,target,verdict");
}

void column_titles() {
    print_columns({"work", "magmars", "vendor", "MAGMA", "score", "", "target"});
}

void begin_suite(const std::string &name) {
    suite = name;
    if (!options().child) note("[" + name + "]");
}

void note(const std::string &text) { emit(table_line, text); }

void row(const Row &row) {
    print_row(row);
    record(row);
}

void sweep(const std::vector<Row> &rows) {
    if (options().all_rows) {
        for (const Row &each : rows) row(each);
        return;
    }
    const Row *worst = &rows.at(0);
    size_t missed = 0;
    for (const Row &each : rows) {
        record(each);
        missed += !each.target.is_met_by(each.score);
        if (each.score < worst->score) worst = &each;
    }
    print_row(*worst, format(" %zu/%zu", missed ? missed : rows.size(), rows.size()));
}

void skipped(const std::string &reason) { without_figures("skipped", reason); }

void failed(const std::string &reason) { without_figures("FAILED", reason); }

void relay(const std::string &line) {
    if (line[0] == table_line || line[0] == csv_line || line[0] == outcome)
        emit(static_cast<Channel>(line[0]), line.substr(1));
    else
        note(line);
}

int finish(double seconds) {
    note(format("%d met, %d missed, %d skipped, %d failed, in %.1f s", tally["met"],
                tally["MISSED"], tally["skipped"], tally["FAILED"], seconds));
    if (csv.is_open() && !csv) throw std::runtime_error("cannot write " + options().csv);
    return tally["FAILED"] ? 1 : 0;
}

}  // namespace bench::report
