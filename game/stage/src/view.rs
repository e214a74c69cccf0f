//! The cameras.

use crate::math::*;

/// Towards the overhead camera, which is pitched 52°.
pub const OVERHEAD_EYE: Vec3 = vec3(0.0, 0.788, 0.616);
const OVERHEAD_DISTANCE: f32 = 59.5;
/// Actors tip this many degrees away from the overhead camera, so that their faces show.
const LEAN: f32 = 20.0;
/// Smaller rooms are framed as if they were this large, so that the scale changes only a little.
const LEAST_FRAMED: Vec2 = vec2(8.6, 13.0);

const EYE_HEIGHT: f32 = 1.45;
const EYE_PITCH: f32 = 7.0;
/// Half the narrower and half the taller field of view in first person, as tangents.
const EYE_SPREAD: Vec2 = vec2(0.52, 0.62);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Camera {
    #[default]
    Overhead,
    FirstPerson,
}

/// One frame's camera, in the units of the canvas.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct View {
    pub matrix: Mat4,
    pub eye: Vec3,
    /// Turns the camera's own axes into the room's.
    pub turn: Quat,
    /// Radians about Y. The actors' light turns with it.
    pub yaw: f32,
    /// Degrees by which actors tip away.
    pub lean: f32,
    /// Near enough to want fine models and thin outlines.
    pub close: bool,
    screen: Vec2,
    /// Canvas units to one tile at a distance of one.
    focal: f32,
}

/// A camera before its picture is scaled and moved onto the screen.
struct Stand {
    eye: Vec3,
    turn: Quat,
    yaw: f32,
    /// Kept tight, as some phones have only 16 bits of depth.
    depths: [f32; 2],
}

impl Stand {
    fn orbiting(target: Vec3, yaw: f32, pitch: f32, distance: f32, reach: f32) -> Self {
        let turn = euler(vec3(-pitch, yaw, 0.0));
        let eye = target + turn * Vec3::Z * distance;
        Self { eye, turn, yaw: yaw.to_radians(), depths: [distance - reach, distance + reach] }
    }

    /// Scales and moves the picture so that `points` fill `free`; `sink` shares out spare height.
    fn fitting(&self, points: &[Vec3], screen: Vec2, free: Rect, sink: f32) -> View {
        let flat = points.iter().map(|&point| {
            let local = self.turn.inverse() * (point - self.eye);
            vec2(local.x, -local.y) / -local.z
        });
        let (low, high) = bounds(flat);
        let focal = (free.size().max(Vec2::ONE) / (high - low)).min_element();
        let spare = free.size() - (high - low) * focal;
        self.view(screen, focal, free.point() + spare * vec2(0.5, sink) - low * focal)
    }

    /// The camera's axis meets the screen at `centre`.
    fn view(&self, screen: Vec2, focal: f32, centre: Vec2) -> View {
        let [near, far] = self.depths;
        let (zoom, shift) = (2.0 * focal / screen, (centre / screen * 2.0 - 1.0) * vec2(1.0, -1.0));
        let lens = Mat4::from_cols(
            Vec4::X * zoom.x,
            Vec4::Y * zoom.y,
            vec4(-shift.x, -shift.y, (far + near) / (near - far), -1.0),
            Vec4::Z * 2.0 * far * near / (near - far),
        );
        let matrix = lens * Mat4::from_rotation_translation(self.turn, self.eye).inverse();
        View { matrix, eye: self.eye, turn: self.turn, yaw: self.yaw, lean: 0.0, close: true, screen, focal }
    }
}

impl View {
    /// Shows the whole of a floor, from the top of its far wall to its near edge, inside `free`.
    pub fn overhead(floor: Rect, screen: Vec2, free: Rect) -> Self {
        let (centre, half) = (lift(floor.center(), 0.0), floor.size().max(LEAST_FRAMED) / 2.0);
        let near = vec3(half.x + 0.3, 0.0, half.y + 0.3);
        let points = [near, near * vec3(-1.0, 1.0, 1.0), vec3(0.0, 4.3, -half.y - 0.8)];
        let pitch = OVERHEAD_EYE.y.asin().to_degrees();
        let stand = Stand::orbiting(centre, 0.0, pitch, OVERHEAD_DISTANCE, 26.0);
        Self { lean: LEAN, close: false, ..stand.fitting(&points.map(|p| centre + p), screen, free, 0.25) }
    }

    /// From overhead, with `floor` filling `free` and its walls running off the edges.
    pub fn close_up(floor: Rect, screen: Vec2, free: Rect) -> Self {
        let (centre, half) = (lift(floor.center(), 0.0), lift(floor.size() / 2.0 + 0.5, 0.0));
        let points = [centre + half, centre - half + Vec3::Y * 1.5];
        let stand = Stand::orbiting(centre, 0.0, OVERHEAD_EYE.y.asin().to_degrees(), OVERHEAD_DISTANCE, 26.0);
        Self { lean: LEAN, close: false, ..stand.fitting(&points, screen, free, 0.5) }
    }

    /// The bounds of the floor that an overhead camera shows in this part of the canvas.
    pub fn floor_in(&self, window: Rect) -> Rect {
        let to_room = self.matrix.inverse();
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
            let clip =
                ((window.point() + corner * window.size()) / self.screen * 2.0 - 1.0) * vec2(1.0, -1.0);
            let way = to_room.project_point3(clip.extend(0.0)) - self.eye;
            (self.eye + way * self.eye.y / (-way.y).max(1e-3)).xz()
        });
        let (low, high) = bounds(corners.into_iter());
        Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    /// Whether something that stands on this spot of floor may be on screen.
    pub fn shows(&self, at: Vec2) -> bool {
        let is_near = |(spot, tile): (Vec2, f32)| {
            (spot - self.screen / 2.0).abs().cmplt(self.screen / 2.0 + 2.0 * tile).all()
        };
        self.close || self.project(lift(at, 0.0)).is_some_and(is_near)
    }

    /// Through the eyes of someone at `feet`. A yaw of 0 looks towards the far wall.
    pub fn first_person(feet: Vec3, yaw: f32, screen: Vec2) -> Self {
        let turn = euler(vec3(-EYE_PITCH, yaw.to_degrees(), 0.0));
        let stand = Stand { eye: feet + Vec3::Y * EYE_HEIGHT, turn, yaw, depths: [0.2, 28.0] };
        stand.view(screen, (screen / 2.0 / EYE_SPREAD).min_element(), screen / 2.0)
    }

    /// The diorama of the start screen, seen from `yaw` degrees.
    pub fn street(yaw: f32, screen: Vec2, free: Rect) -> Self {
        let points = [vec3(-3.8, 0.0, 0.6), vec3(3.8, 0.0, 0.6), vec3(0.0, 5.7, 0.0), vec3(0.0, -0.7, 4.0)];
        Stand::orbiting(vec3(0.0, 1.2, 0.6), yaw, 21.0, 30.0, 10.0).fitting(&points, screen, free, 1.0)
    }

    /// Something small on show, of which these `points` must be seen.
    pub fn showcase(points: &[Vec3], yaw: f32, screen: Vec2, free: Rect) -> Self {
        Stand::orbiting(Vec3::Y, yaw, 15.0, 30.0, 10.0).fitting(points, screen, free, 0.9)
    }

    /// Enlarged about a point on the screen, and then moved.
    pub fn jolted(self, about: Vec2, zoom: f32, shift: Vec2) -> Self {
        let to_clip = vec2(2.0, -2.0) / self.screen;
        let offset = ((about - self.screen / 2.0) * (1.0 - zoom) + shift) * to_clip;
        let jolt = Mat4::from_translation(offset.extend(0.0)) * Mat4::from_scale(vec3(zoom, zoom, 1.0));
        Self { matrix: jolt * self.matrix, focal: self.focal * zoom, ..self }
    }

    /// Where a point shows on the canvas, and the units to a tile there; nothing behind the camera.
    pub fn project(&self, point: Vec3) -> Option<(Vec2, f32)> {
        let clip = self.matrix * point.extend(1.0);
        (clip.w > 0.6)
            .then(|| ((clip.xy() / clip.w * vec2(0.5, -0.5) + 0.5) * self.screen, self.focal / clip.w))
    }

    /// Half the screen's size at a distance of one.
    pub fn spread(&self) -> Vec2 {
        self.screen / 2.0 / self.focal
    }

    /// The turn of an upright actor, with the lean.
    pub fn upright(&self, yaw: f32) -> Quat {
        Quat::from_rotation_x(-self.lean.to_radians()) * Quat::from_rotation_y(yaw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_room_fits_the_free_rectangle_of_every_screen() {
        for (screen, free) in [
            (vec2(720.0, 1560.0), Rect::new(0.0, 280.0, 720.0, 1080.0)),
            (vec2(720.0, 1240.0), Rect::new(0.0, 280.0, 720.0, 900.0)),
            (vec2(2100.0, 900.0), Rect::new(700.0, 20.0, 1300.0, 860.0)),
        ] {
            for size in [vec2(7.0, 11.0), vec2(11.0, 11.0), vec2(7.0, 19.0), vec2(11.0, 19.0)] {
                let view = View::overhead(Rect::new(0.0, 0.0, size.x, size.y), screen, free);
                for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                    let (at, _) = view.project(lift(corner * size, 0.0)).unwrap();
                    assert!(free.contains(at), "{size} on {screen}: a corner is at {at}");
                }
            }
        }
    }
}
