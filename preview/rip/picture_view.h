#pragma once

#include <QImage>
#include <QWidget>

namespace tile13::preview {

/// A picture under a caption: enlarged by whole device pixels where it fits, else scaled down smoothly.
class PictureView : public QWidget {
public:
    explicit PictureView(QString caption);

    void setImage(QImage image);
    [[nodiscard]] const QImage& image() const { return m_image; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_caption;
    QImage m_image;
};

} // namespace tile13::preview
