#pragma once

#include "preview/model/workbench.h"

#include <QBoxLayout>
#include <QWidget>

namespace tile13::preview {

/// A card for each problem that `tile13 check` would list. A click goes to a problem's cells in turn, and a button
/// applies a remedy.
class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Workbench& workbench);

private:
    void refresh();

    Workbench& m_bench;
    QVBoxLayout* m_rows;
    QJsonValue m_listed;
};

} // namespace tile13::preview
