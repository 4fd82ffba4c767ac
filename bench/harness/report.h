#pragma once

#include <string>
#include <vector>

#include "harness/row.h"

/// The run's output: the table on stdout, the CSV file and the tally. A child process passes all
/// three to its parent, as tagged lines on its stdout.
namespace bench::report {

void open_csv(const std::string &path);
void column_titles();
void begin_suite(const std::string &name);

void note(const std::string &text);
void row(const Row &row);
/// Rows with one at_least target: the CSV file gets them all, the table the worst.
void sweep(const std::vector<Row> &rows);
void skipped(const std::string &reason);
void failed(const std::string &reason);

/// Takes in a line that a child wrote.
void relay(const std::string &line);

/// Prints the tally and returns the exit status.
int finish(double seconds);

}  // namespace bench::report
