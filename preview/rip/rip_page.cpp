#include "preview/rip/rip_page.h"

#include "core/base/game.h"
#include "preview/rip/rip_pictures.h"
#include "preview/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QPropertyAnimation>
#include <QSlider>

namespace tile13::preview {
namespace {

constexpr int progressSteps = 1000;

QString withProblems(const QString& first, const Problems& problems)
{
    QStringList lines{first};
    for (const Problem& problem : problems)
        lines << QFileInfo(problem.file).fileName() + ": " + problem.message;
    return lines.join('\n').trimmed();
}

QString statusOf(const rip::Library& library)
{
    const rip::Options& options = library.options;
    const int pages = rip::pageCount(options.tileSize, static_cast<int>(library.tiles.size()));
    const std::int64_t room =
        options.maxTiles || options.reduces
            ? options.limit()
            : std::min<std::int64_t>(options.limit(), pages * areaOf(rip::pageGrid(options.tileSize)));
    QString status = text("{} of {} tiles", library.tiles.size(), room);
    if (rip::overLimit(library))
        status += ": too many. Try another size or offset, raise the limit, or reduce";
    if (library.merged > 0)
        status += text(", after merging {}", library.merged);
    if (const std::size_t near = library.tiles.size() <= rip::mostTiles ? rip::findNearDuplicates(library).size() : 0;
        near > 0)
        status += text(". Near-duplicates: {}", near);
    return withProblems(status, library.problems);
}

} // namespace

RipPage::RipPage()
    : m_controls(new RipControls), m_picture(new QComboBox), m_progress(new QSlider(Qt::Horizontal)),
      m_pair(new QHBoxLayout), m_original(new PictureView(tr("Picture, with duplicates blacked out"))),
      m_page(new PictureView(tr("Tile page"))), m_rebuilt(new PictureView(tr("Rebuilt from the tiles"))),
      m_status(plainLabel())
{
    m_original->setObjectName("original");
    m_page->setObjectName("page");
    m_rebuilt->setObjectName("rebuilt");
    m_status->setObjectName("ripStatus");
    auto* layout = new QVBoxLayout(this);
    const auto addRow = [layout](int stretch = 0) {
        auto* row = new QHBoxLayout;
        layout->addLayout(row, stretch);
        return row;
    };

    layout->addWidget(m_controls);
    connect(m_controls, &RipControls::changed, this, &RipPage::rip);
    m_original->allowSelection();
    m_original->setToolTip(tr("Drag to crop. Click a colour to make it transparent."));
    connect(m_original, &PictureView::selected, this, &RipPage::cropTo);
    connect(m_original, &PictureView::picked, this, &RipPage::pickTransparent);

    QHBoxLayout* pictures = addRow(1);
    m_pair->addWidget(m_original);
    m_pair->addWidget(m_rebuilt);
    pictures->addLayout(m_pair, 3);
    pictures->addWidget(m_page, 1);
    m_page->setMinimumWidth(screenSize.width());

    QHBoxLayout* playback = addRow();
    m_progress->setRange(0, progressSteps);
    m_progress->setValue(progressSteps);
    m_picture->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    playback->addWidget(m_picture);
    addButton(playback, tr("Watch It &Rip"), this, &RipPage::play);
    playback->addWidget(m_progress, 1);
    connect(m_progress, &QSlider::valueChanged, this, &RipPage::draw);
    connect(m_picture, &QComboBox::activated, this, &RipPage::draw);

    QHBoxLayout* actions = addRow();
    actions->addWidget(m_status, 1);
    actions->addWidget(m_fresh = new QCheckBox(tr("Fresh: renumber the folder's tiles")));
    addButton(actions, tr("&Save…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Save the Tiles and Levels"),
                                                                     QFileInfo(m_paths.value(0)).path());
            !folder.isEmpty())
            saveTo(folder);
    });
    m_openResult = addButton(actions, tr("&Open the Result"), this,
                             [this] { Q_EMIT mapRequested(m_savedMaps.value(m_picture->currentIndex())); });
    addButton(actions, tr("Close"), this, &RipPage::closed)->setShortcut(Qt::Key_Escape);
}

const rip::Artwork* RipPage::shownArtwork() const
{
    return m_library ? &m_library->pictures[m_picture->currentIndex()].source : nullptr;
}

void RipPage::cropTo(const QRect& part)
{
    if (const rip::Artwork* artwork = shownArtwork())
        m_controls->setCrop(artwork->inFile(part));
}

void RipPage::pickTransparent(QPoint pixel)
{
    if (const rip::Artwork* artwork = shownArtwork(); artwork && artwork->image->rect().contains(pixel))
        m_controls->setTransparent(toRgba(*artwork->image, {pixel, pixel}).at(0, 0));
}

void RipPage::open(const QStringList& paths)
{
    m_paths = paths;
    m_sources.clear();
    m_library.reset();
    m_picture->clear();
    const QSignalBlocker quiet(m_controls);
    m_controls->setCrop({});
    rip();
}

void RipPage::rip()
{
    m_openResult->setEnabled(false);
    m_ripper.submit([this, paths = m_paths, sources = m_sources,
                     wanted = m_controls->options()](const std::stop_token& /*stop*/) mutable {
        const auto library = attempt({}, [&] {
            Inputs inputs;
            if (sources.empty())
                sources = orFail(rip::readSources(paths, inputs));
            return std::make_shared<const rip::Library>(orFail(rip::ripPictures(sources, wanted)));
        });
        return [this, sources, library, status = library ? statusOf(**library) : describe(library.error())] {
            m_sources = sources;
            m_library = library.value_or(nullptr);
            m_status->setText(status);
            for (const rip::Source& source : std::span(sources).subspan(m_picture->count()))
                m_picture->addItem(QFileInfo(source.path).fileName());
            draw();
        };
    });
}

void RipPage::draw()
{
    const auto picture = static_cast<std::size_t>(m_picture->currentIndex());
    const auto paint = [this, library = m_library, picture,
                        progress = m_progress->value()](const std::stop_token& /*stop*/) {
        return [this,
                pictures = library ? drawRip(*library, picture, double{1} * progress / progressSteps) : RipPictures()] {
            const bool isWide = pictures.original.width() > 1.7 * pictures.original.height();
            m_pair->setDirection(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
            m_original->setImage(pictures.original);
            m_page->setImage(pictures.page);
            m_rebuilt->setImage(pictures.rebuilt);
        };
    };
    m_painter.submit(paint);
    if (m_library && !m_library->options.offset)
        m_controls->showFoundOffset(m_library->offsetOf(m_library->pictures[picture]));
}

void RipPage::play()
{
    constexpr int milliseconds = 4'000;
    auto* animation = new QPropertyAnimation(m_progress, "value", this);
    animation->setStartValue(0);
    animation->setEndValue(progressSteps);
    animation->setDuration(milliseconds);
    animation->start(QAbstractAnimation::DeleteWhenStopped);
}

void RipPage::saveTo(const QString& folder)
{
    m_saver.submit([this, request = rip::Request{.pictures = m_paths,
                                                 .folder = folder,
                                                 .options = m_controls->options(),
                                                 .fresh = m_fresh->isChecked(),
                                                 .tileSizeIsGiven = true}](const std::stop_token& /*stop*/) {
        return [this, report = rip::ripFiles(request), target = QDir(request.folder)] {
            m_savedMaps.clear();
            for (const QString& name : report ? report->maps : QStringList())
                m_savedMaps << target.filePath(name);
            m_openResult->setEnabled(!m_savedMaps.isEmpty());
            if (!report)
                m_status->setText(describe(report.error()));
            else
                m_status->setText(withProblems(
                    m_savedMaps.isEmpty()
                        ? tr("Nothing was saved.")
                        : text("Saved {} in {}", counted(std::ssize(report->library.tiles), "tile"), target.path()),
                    report->problems));
        };
    });
}

} // namespace tile13::preview
