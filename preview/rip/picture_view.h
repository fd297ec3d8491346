#pragma once

#include <QImage>
#include <QWidget>

#include <optional>

class QRubberBand;

namespace tile13::preview {

/// A picture under a caption: enlarged by whole device pixels where it fits, else scaled down smoothly.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QString caption);

    void setImage(QImage image);
    [[nodiscard]] const QImage& image() const { return m_image; }

    /// Lets the mouse pick a pixel or drag out a part.
    void allowSelection();

    /// Where in the widget the image is drawn.
    [[nodiscard]] QRectF target() const;

Q_SIGNALS:
    // In the image's pixels.
    void picked(QPoint pixel);
    void selected(QRect part);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF room() const { return rect().adjusted(0, fontMetrics().height() + 4, 0, 0); }
    [[nodiscard]] QPoint pixelAt(QPointF position) const;

    QString m_caption;
    QImage m_image;
    QRubberBand* m_band = nullptr;
    std::optional<QPointF> m_pressedAt;
};

} // namespace tile13::preview
