#pragma once

#include "preview/export/export_job.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace tile13::preview {

/// Every setting, and the export itself. What is chosen here also changes the preview.
class ExportDialog : public QDialog {
public:
    ExportDialog(OpenMap& openMap, ExportJob& exportJob, QWidget* parent);

    /// While an export runs, cancels it instead of closing.
    void reject() override;

private:
    void addControl(QFormLayout& form, const SettingKey& key, const QStringList& value);
    QLineEdit* addLineEdit(QBoxLayout& line, const SettingKey& key, const QStringList& value);
    [[nodiscard]] bool adoptSettings();
    void start();
    void save();
    void setRunning(bool running);

    OpenMap& m_map;
    ExportJob& m_exportJob;
    SettingWords m_fromFile;
    QMap<QString, std::function<QStringList()>> m_controls;
    QCheckBox* m_force;
    QProgressBar* m_progress;
    QPlainTextEdit* m_log;
    QPushButton* m_export = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace tile13::preview
