export const pathwayDemoUrl = '/try-a-pathway';
export const recruiterUrl = '/recruiter';
export const recruiterStudentsUrl = '/recruiter/students';
export const recruiterScholarshipsUrl = '/recruiter/scholarships';
export const staffRecruitersUrl = '/staff/recruiters';
export const staffScholarshipsUrl = '/staff/scholarships';
