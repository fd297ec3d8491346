#include "preview/export/export_dialog.h"

#include "core/project/settings_file.h"
#include "preview/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace tile13::preview {
namespace {

using Kind = SettingKey::Kind;

bool isOutput(const SettingKey& key)
{
    return key.name == QLatin1String("output");
}

QString captionOf(const SettingKey& key)
{
    QString caption = QString(key.name).replace('-', ' ');
    return caption == u"png" ? "PNG twins" : caption.replace(0, 1, caption.front().toUpper());
}

QStringList defaultOf(const SettingKey& key)
{
    if (key.kind == Kind::Switch || key.kind == Kind::Word)
        return {key.kind == Kind::Switch ? "false" : QString(key.placeholder).section('|', 0, 0)};
    return {};
}

QString suggestedFolder(const QString& mapPath)
{
    const QFileInfo folder(QFileInfo(mapPath).path());
    return folder.isWritable() ? QDir(folder.filePath()).filePath("dos") : QDir::home().filePath("tile13-export");
}

} // namespace

ExportDialog::ExportDialog(OpenMap& openMap, ExportJob& exportJob, QWidget* parent)
    : QDialog(parent), m_map(openMap), m_exportJob(exportJob),
      m_force(new QCheckBox(tr("Overwrite files that tile13 did not write"))), m_progress(new QProgressBar),
      m_log(new QPlainTextEdit)
{
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    Inputs read;
    const SettingsFile file = findSettingsFile(openMap.path(), read).value_or(SettingsFile());
    m_fromFile = file.words;
    SettingWords words = file.under(openMap.flags());
    words["output"] = {exportJob.folder().isEmpty() ? suggestedFolder(openMap.path()) : exportJob.folder()};

    auto* form = new QFormLayout;
    for (const SettingKey& key : settingKeys())
        addControl(*form, key, words.value(key.name, defaultOf(key)));
    form->addRow(QString(), m_force);
    m_progress->setRange(0, 0);
    m_log->setReadOnly(true);
    m_log->setMinimumSize(560, 90);

    auto* buttons = new QDialogButtonBox;
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_close = buttons->addButton(QString(), QDialogButtonBox::RejectRole);
    connect(buttons->addButton(tr("&Save to tile13.toml"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(&exportJob, &ExportJob::finished, this, [this](const MapReport& report) {
        setRunning(false);
        QStringList lines{report.succeeded() ? summarise(report) : tr("Nothing was exported.")};
        for (const Problem& problem : report.problems)
            lines.insert(problem.severity == Severity::Error ? 1 : lines.size(), describe(problem));
        m_log->setPlainText(lines.join('\n'));
    });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_progress);
    layout->addWidget(m_log, 1);
    layout->addWidget(buttons);
    setRunning(false);
    m_export->setDefault(true);
}

void ExportDialog::addControl(QFormLayout& form, const SettingKey& key, const QStringList& value)
{
    const int row = isOutput(key) ? 0 : form.rowCount();
    QWidget* control = nullptr;
    if (key.kind == Kind::Switch) {
        auto* box = new QCheckBox(captionOf(key));
        box->setChecked(value.value(0) == u"true");
        m_controls[key.name] = [box] { return QStringList{box->isChecked() ? "true" : "false"}; };
        form.insertRow(row, QString(), control = box);
    } else if (key.kind == Kind::Word) {
        auto* box = new QComboBox;
        box->addItems(QString(key.placeholder).split('|'));
        box->setCurrentText(value.value(0).toLower());
        m_controls[key.name] = [box] { return QStringList{box->currentText()}; };
        form.insertRow(row, captionOf(key), control = box);
    } else {
        auto* line = new QHBoxLayout;
        control = addLineEdit(*line, key, value);
        form.insertRow(row, captionOf(key), line);
    }
    control->setObjectName(key.name);
    control->setToolTip(key.help);
}

QLineEdit* ExportDialog::addLineEdit(QBoxLayout& line, const SettingKey& key, const QStringList& value)
{
    auto* edit = new QLineEdit(value.join("; "));
    edit->setPlaceholderText(key.help);
    m_controls[key.name] = [this, edit, &key, value] {
        if (edit->text().trimmed().isEmpty())
            return QStringList();
        if (key.kind == Kind::Path)
            return QStringList{pathBeside(m_map.path(), edit->text())};
        return edit->text() == value.join("; ")
                   ? value
                   : edit->text().trimmed().split(QRegularExpression(R"(\s*;\s*)"), Qt::SkipEmptyParts);
    };
    line.addWidget(edit);
    if (key.kind == Kind::Path)
        addButton(&line, tr("Choose…"), this, [this, edit, &key] {
            const QString path = isOutput(key) ? QFileDialog::getExistingDirectory(this, {}, edit->text())
                                               : QFileDialog::getOpenFileName(this, {}, QFileInfo(m_map.path()).path());
            edit->setText(path.isEmpty() ? edit->text() : path);
        })->setAutoDefault(false);
    return edit;
}

/// Only what differs from tile13.toml becomes a flag, so that later changes to that file still count.
bool ExportDialog::adoptSettings()
{
    SettingWords flags;
    for (const SettingKey& key : settingKeys())
        if (const QStringList value = m_controls[key.name](); value != m_fromFile.value(key.name, defaultOf(key)))
            flags[key.name] = value;
    if (const Result<Settings> settings = settingsFrom(flags); !settings) {
        m_log->setPlainText(settings.error().message);
        return false;
    }
    m_map.setFlags(flags);
    return true;
}

void ExportDialog::start()
{
    const QString folder = m_controls["output"]().value(0);
    if (folder.isEmpty()) {
        m_log->setPlainText(tr("Choose a folder to write to."));
    } else if (adoptSettings()) {
        setRunning(true);
        m_exportJob.exportTo(folder, m_force->isChecked());
    }
}

void ExportDialog::save()
{
    if (!adoptSettings())
        return;
    const SettingWords flags = m_map.flags();
    const Result<QString> path = m_map.saveFlags();
    if (path)
        m_fromFile.insert(flags);
    m_log->setPlainText(path ? text("Saved {}", *path) : describe(path.error()));
}

void ExportDialog::setRunning(bool running)
{
    m_progress->setVisible(running);
    m_export->setEnabled(!running);
    (running ? m_close : m_export)->setFocus();
    m_close->setText(running ? tr("Cancel") : tr("Close"));
}

void ExportDialog::reject()
{
    if (m_export->isEnabled())
        QDialog::reject();
    else
        m_exportJob.cancel();
}

} // namespace tile13::preview
