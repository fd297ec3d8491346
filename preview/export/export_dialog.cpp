#include "preview/export/export_dialog.h"

#include "core/project/settings_file.h"
#include "preview/widgets.h"
#include "preview/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QToolButton>

namespace tile13::preview {
namespace {

using Kind = SettingKey::Kind;

bool isOutput(const SettingKey& key)
{
    return key.name == QLatin1String("output");
}

QStringList defaultOf(const SettingKey& key)
{
    if (key.kind == Kind::Switch || key.kind == Kind::Word)
        return {key.kind == Kind::Switch ? "false" : QString(key.placeholder).section('|', 0, 0)};
    return {};
}

QString suggestedFolder(const Workbench& workbench)
{
    const QString& map = workbench.map.path();
    const QFileInfo folder(workbench.game.paths().contains(map) ? workbench.game.folder() : QFileInfo(map).path());
    return folder.isWritable() && !isInSample(map) ? QDir(folder.filePath()).filePath("dos")
                                                   : QDir::home().filePath("tile13-export");
}

class ExportDialog : public QDialog {
public:
    ExportDialog(Workbench& workbench, QWidget* parent) : QDialog(parent), m_bench(workbench)
    {
        setWindowTitle(tr("Export"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* layout = new QVBoxLayout(this);
        layout->setSizeConstraint(QLayout::SetFixedSize);
        addControls(*layout);
        layout->addWidget(m_progress);
        layout->addWidget(m_log);
        m_log->setReadOnly(true);
        m_log->setFixedHeight(6 * fontMetrics().height());
        m_log->hide();
        addButtons(*layout);
        setRunning(false);
        m_export->setDefault(true);

        connect(&workbench.exportJob, &ExportJob::finished, this, &ExportDialog::report);
        connect(&workbench.exportJob, &ExportJob::progressed, m_progress, [this](int done, int total) {
            m_progress->setMaximum(total);
            m_progress->setValue(done);
        });
    }

    /// While an export runs, cancels it instead of closing.
    void reject() override
    {
        if (m_export->isEnabled())
            QDialog::reject();
        else
            m_bench.exportJob.cancel();
    }

private:
    void addControls(QBoxLayout& layout)
    {
        Inputs read;
        const SettingsFile file = findSettingsFile(m_bench.map.path(), read).value_or(SettingsFile());
        m_fromFile = file.words;
        SettingWords words = file.under(m_bench.map.flags());
        const QString folder = m_bench.exportJob.folder();
        words["output"] = {folder.isEmpty() ? suggestedFolder(m_bench) : folder};

        const QStringList few{"output", "target", "sections", "shared-palette"};
        auto* first = new QFormLayout;
        auto* rest = new QWidget;
        auto* folded = new QFormLayout(rest);
        folded->setContentsMargins({});
        // Ticks read best together, after the fields.
        for (const bool isSwitch : {false, true})
            for (const SettingKey& key : settingKeys())
                if ((key.kind == Kind::Switch) == isSwitch)
                    addControl(few.contains(key.name) ? *first : *folded, key, words.value(key.name, defaultOf(key)));
        folded->addRow(m_force);

        auto* more = new QToolButton;
        more->setText(tr("More Choices"));
        more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        more->setArrowType(Qt::RightArrow);
        more->setAutoRaise(true);
        connect(more, &QToolButton::clicked, rest, [more, rest] {
            rest->setVisible(rest->isHidden());
            more->setArrowType(rest->isHidden() ? Qt::RightArrow : Qt::DownArrow);
        });
        layout.addLayout(first);
        layout.addWidget(more);
        layout.addWidget(rest);
        rest->hide();
    }

    void addButtons(QBoxLayout& layout)
    {
        auto* buttons = new QDialogButtonBox;
        const auto add = [this, buttons](const QString& caption, QDialogButtonBox::ButtonRole role, auto onClick) {
            QPushButton* button = buttons->addButton(caption, role);
            connect(button, &QPushButton::clicked, this, onClick);
            return button;
        };
        const auto levels = std::ssize(m_bench.game.levels());
        m_export =
            add(tr("&Export This Level"), QDialogButtonBox::AcceptRole, [this] { start(ExportJob::Scope::Level); });
        m_exportAll = add(text("Export &All {}", levels), QDialogButtonBox::AcceptRole,
                          [this] { start(ExportJob::Scope::Game); });
        m_close = add({}, QDialogButtonBox::RejectRole, &ExportDialog::reject);
        add(tr("&Save to tile13.toml"), QDialogButtonBox::ResetRole, &ExportDialog::save)
            ->setToolTip(tr("Keep these choices with the game, where the command line finds them too"));
        layout.addWidget(buttons);
        m_exportAll->setVisible(levels > 1);
    }

    void addControl(QFormLayout& form, const SettingKey& key, const QStringList& value)
    {
        const int row = isOutput(key) ? 0 : form.rowCount();
        QWidget* control = nullptr;
        if (key.kind == Kind::Switch) {
            auto* box = new QCheckBox(captionOf(key));
            box->setChecked(value.value(0) == u"true");
            m_controls[key.name] = [box] { return QStringList{box->isChecked() ? "true" : "false"}; };
            form.insertRow(row, control = box);
        } else if (key.kind == Kind::Word) {
            auto* box = new QComboBox;
            for (const QString& word : QString(key.placeholder).split('|'))
                box->addItem(captionOfChoice(word), word);
            box->setCurrentIndex(box->findData(value.value(0).toLower()));
            m_controls[key.name] = [box] { return QStringList{box->currentData().toString()}; };
            form.insertRow(row, captionOf(key), control = box);
        } else {
            auto* line = new QHBoxLayout;
            control = addLineEdit(*line, key, value);
            form.insertRow(row, captionOf(key), line);
        }
        control->setObjectName(key.name);
        control->setToolTip(hintOf(key));
    }

    QLineEdit* addLineEdit(QBoxLayout& line, const SettingKey& key, const QStringList& value)
    {
        auto* edit = new QLineEdit(value.join("; "));
        edit->setPlaceholderText(hintOf(key));
        edit->setMinimumWidth(300);
        m_controls[key.name] = [this, edit, &key, value] {
            if (edit->text().trimmed().isEmpty())
                return key.kind == Kind::Number && !value.isEmpty()
                           ? QStringList{QString::number(Settings().memoryKilobytes)}
                           : QStringList();
            if (key.kind == Kind::Path)
                return QStringList{pathBeside(m_bench.map.path(), edit->text())};
            return edit->text() == value.join("; ")
                       ? value
                       : edit->text().trimmed().split(QRegularExpression(R"(\s*;\s*)"), Qt::SkipEmptyParts);
        };
        line.addWidget(edit);
        if (key.kind == Kind::Path)
            addButton(&line, tr("Choose…"), this, [this, edit, &key] {
                const QString path = isOutput(key)
                                         ? QFileDialog::getExistingDirectory(this, {}, edit->text())
                                         : QFileDialog::getOpenFileName(this, {}, QFileInfo(m_bench.map.path()).path());
                edit->setText(path.isEmpty() ? edit->text() : path);
            })->setAutoDefault(false);
        return edit;
    }

    /// Only what differs from tile13.toml becomes a flag, so that later changes to that file still count.
    bool adoptSettings()
    {
        SettingWords flags;
        for (const SettingKey& key : settingKeys())
            if (const QStringList value = m_controls[key.name](); value != m_fromFile.value(key.name, defaultOf(key)))
                flags[key.name] = value;
        if (const Result<Settings> settings = settingsFrom(flags); !settings) {
            log(sentenceOf(settings.error()));
            return false;
        }
        m_bench.map.setFlags(flags);
        return true;
    }

    void start(ExportJob::Scope scope)
    {
        const QString folder = m_controls["output"]().value(0);
        if (folder.isEmpty()) {
            log(tr("Choose a folder to write to."));
        } else if (adoptSettings()) {
            m_progress->setRange(0, 0);
            setRunning(true);
            m_bench.exportJob.exportTo(folder, scope, m_force->isChecked());
        }
    }

    void report(const std::vector<MapReport>& reports)
    {
        // An export that follows a save is not ours to tell of.
        if (m_export->isEnabled())
            return;
        setRunning(false);
        QStringList lines{outcomeOf(reports, m_bench.map.showsUnsaved())};
        QStringList exported;
        for (const MapReport& one : reports) {
            if (const Problem* error = firstError(one.problems))
                lines << inPlainWords(*error);
            else
                exported << text("{} is {}", QFileInfo(one.source).fileName(), one.levelFiles.join(", "));
        }
        log((lines + exported).join('\n'));
    }

    void save()
    {
        if (!adoptSettings())
            return;
        log(m_bench.settings.save(m_bench.map.flags(), tr("The export's settings")));
        Inputs read;
        m_fromFile = findSettingsFile(m_bench.map.path(), read).value_or(SettingsFile()).words;
    }

    void log(const QString& lines)
    {
        m_log->setPlainText(lines);
        m_log->show();
    }

    void setRunning(bool running)
    {
        m_progress->setVisible(running);
        m_export->setEnabled(!running);
        m_exportAll->setEnabled(!running);
        (running ? m_close : m_export)->setFocus();
        m_close->setText(running ? tr("Cancel") : tr("Close"));
    }

    Workbench& m_bench;
    SettingWords m_fromFile;
    QMap<QString, std::function<QStringList()>> m_controls;
    QCheckBox* m_force = new QCheckBox(tr("Overwrite files that tile13 did not write"));
    QProgressBar* m_progress = new QProgressBar;
    QPlainTextEdit* m_log = new QPlainTextEdit;
    QPushButton* m_export = nullptr;
    QPushButton* m_exportAll = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace

void showExportDialog(Workbench& workbench, QWidget& parent)
{
    (new ExportDialog(workbench, &parent))->open();
}

} // namespace tile13::preview
