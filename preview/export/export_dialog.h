#pragma once

#include "preview/model/workbench.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace tile13::preview {

/// The few choices that matter, the rest folded away, and the export itself. What is chosen here also changes the
/// preview.
class ExportDialog : public QDialog {
public:
    ExportDialog(Workbench& workbench, QWidget* parent);

    /// While an export runs, cancels it instead of closing.
    void reject() override;

private:
    void addControl(QFormLayout& form, const SettingKey& key, const QStringList& value);
    QLineEdit* addLineEdit(QBoxLayout& line, const SettingKey& key, const QStringList& value);
    [[nodiscard]] bool adoptSettings();
    void addControls(QBoxLayout& layout);
    void addButtons(QBoxLayout& layout);
    void start(ExportJob::Scope scope);
    void report(const std::vector<MapReport>& reports);
    void log(const QString& lines);
    void save();
    void setRunning(bool running);

    Workbench& m_bench;
    SettingWords m_fromFile;
    QMap<QString, std::function<QStringList()>> m_controls;
    QCheckBox* m_force;
    QProgressBar* m_progress;
    QPlainTextEdit* m_log;
    QPushButton* m_export = nullptr;
    QPushButton* m_exportAll = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace tile13::preview
